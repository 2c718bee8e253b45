import type { z } from 'astro/zod';
import type { Html } from '../../../drawing/html.ts';
import { withParsed } from './fields.ts';
import type { Materials } from './materials.ts';

/** What a file in `figures/` exports. */
export interface Figure<Scene> {
  /** As the author wrote it, not yet checked. */
  description: unknown;
  compile(materials: Materials): Scene;
}

export type Render<Scene> = (id: string, scene: Scene) => Html;

/** The function that authors call, with what the site needs in order to show its figures. */
export interface Kind<Description, Scene> {
  (description: Description): Figure<Scene>;
  render: Render<Scene>;
  /** The reference is made from it. */
  schema: z.ZodType;
}

/** A description is checked when its lesson is built, not when it is made. */
export function defineKind<Schema extends z.ZodType, Scene>(
  schema: Schema,
  compile: (description: z.output<Schema>, materials: Materials) => Scene,
  render: Render<Scene>,
): Kind<z.input<Schema>, Scene> {
  const describe = (description: z.input<Schema>): Figure<Scene> => ({
    description,
    compile: (materials) => withParsed(schema, description, (data) => compile(data, materials)),
  });
  return Object.assign(describe, { render, schema });
}
