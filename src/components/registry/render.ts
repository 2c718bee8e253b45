import { markup, type Html } from '../../drawing/html.ts';
import type { Render } from '../kit/define/kind.ts';
import { plain } from '../kit/words/inline.ts';
import * as kinds from './kinds.ts';
import type { KindName, Scene, Scenes } from './scene.ts';

const KINDS: { [Name in KindName]: { render: Render<Scenes[Name]> } } = kinds;

function inside<Name extends KindName>(id: string, kind: Name, scene: Scenes[Name]): Html {
  return KINDS[kind].render(id, scene);
}

/** `embed` is the address of the figure's own page, if it has one. That page gives a `credit`. */
export function renderFigure(id: string, scene: Scene, embed?: string, credit?: Html): Html {
  const attributes = [
    scene.kind === 'playground' && markup` data-outcome="running"`,
    embed && markup` data-embed="${embed}"`,
  ];
  return markup`<figure class="figure" id="${id}" data-figure="${id}" data-kind="${scene.kind}"${attributes} aria-label="${plain(scene.title)}">${inside(id, scene.kind, scene)}${credit}</figure>`;
}
