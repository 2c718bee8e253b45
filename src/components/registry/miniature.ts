/** The small picture beside a case in a list, drawn from the case's own figures. */
import { themedPaints } from '../../drawing/attributes.ts';
import { markup, type Html } from '../../drawing/html.ts';
import type { Mark } from '../../drawing/marks.ts';
import type { SizedPicture } from '../../drawing/picture.ts';
import { svgContent } from '../../drawing/svg.ts';
import { miniatureOfRun } from '../timeline/miniature.ts';
import { picturesOf } from './pictures.ts';
import { isStepped, type Scene } from './scene.ts';

/** Room enough for any kind's wide picture, in about the shape of a miniature. */
const ROOM = { mode: 'slide', width: 720, targetHeight: 480 } as const;

function wordless(marks: readonly Mark[]): Mark[] {
  return marks
    .filter(({ tag }) => tag !== 'text')
    .map((mark) => ({ ...mark, children: mark.children && wordless(mark.children) }));
}

/** The first run that fails, or else the shapes of the first stepped figure's middle step. */
export function miniatureOf(scenes: readonly Scene[]): SizedPicture | undefined {
  const runs = scenes.flatMap((scene) => (scene.kind === 'timeline' ? scene.data.runs : []));
  const run = runs.find(({ chart }) => chart.outcome?.failed) ?? runs[0];
  if (run) return miniatureOfRun(run);
  const scene = scenes.find(isStepped);
  if (!scene) return undefined;
  const step = Math.floor(((scene.views[0]?.steps.length ?? 1) - 1) / 2);
  const { height, marks } = picturesOf(scene).draw({ view: 0, step }, ROOM);
  return { width: ROOM.width, height, marks: wordless(marks) };
}

/** `id` is unique in the page. */
export function renderMiniature(id: string, { width, height, marks }: SizedPicture): Html {
  return markup`<svg class="miniature" viewBox="0 0 ${width} ${height}" aria-hidden="true">${svgContent(marks, themedPaints(`${id}-miniature`))}</svg>`;
}
