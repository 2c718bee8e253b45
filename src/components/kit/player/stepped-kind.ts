import type { z } from 'astro/zod';
import type { Layout, Position } from '../../../drawing/picture.ts';
import { defineKind, type Kind } from '../define/kind.ts';
import type { Materials } from '../define/materials.ts';
import type { Narration } from '../words/narration.ts';
import { renderPlayer, type Footnote } from './render.ts';
import type { NamedSteps, Steps } from './scene.ts';

/** What slides and previews may do with a kind's pictures. None has a default. */
export interface Traits {
  /** A slide may show the narrow picture, since the narration names no left or right. */
  mayStandUpright: boolean;
  /** The layout drops words on purpose as it narrows, so a slide may lack some of the page's. */
  mayDropWords: boolean;
  /** The step in a link's preview: the middle one, if the last would give the answer away. */
  previewStep: 'middle' | 'last';
}

export interface Pictures<Data> {
  layout: Layout<Data>;
  /** Gives a slide its alt text and speaker notes. */
  narrate: (data: Data, position: Position) => Narration;
  traits: Traits;
}

interface Definition<Name, Schema extends z.ZodType, Data> extends Pictures<Data> {
  name: Name;
  footnote?: Footnote<Data>;
  schema: Schema;
  compile: (description: z.output<Schema>, materials: Materials) => Steps<Data>;
}

/** A kind of figure that the player steps through. */
export function steppedKind<Name extends string, Schema extends z.ZodType, Data>(
  definition: Definition<Name, Schema, Data>,
): Kind<z.input<Schema>, NamedSteps<Name, Data>> & Pictures<Data> {
  const { name, schema, compile, footnote, ...pictures } = definition;
  const kind = defineKind(
    schema,
    (description, materials) => ({ kind: name, ...compile(description, materials) }),
    (id, scene) => renderPlayer(id, scene, pictures.layout, { footnote }),
  );
  return Object.assign(kind, pictures);
}
