// After a change that is meant, `./run snapshots` writes these files again.
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { pictureOf } from '../src/components/playground/picture.ts';
import { firstRun, machineFor, situationOf } from '../src/components/playground/run.ts';
import { picturesOf } from '../src/components/registry/pictures.ts';
import { renderFigure } from '../src/components/registry/render.ts';
import { isStepped } from '../src/components/registry/scene.ts';
import { BUILT_WIDTH } from '../src/drawing/picture.ts';
import { compileLesson } from '../src/lesson/compile.ts';
import { filesOnDisk } from '../src/lesson/disk.ts';
import { filesIn } from '../src/lesson/glob.ts';
import { publishedFolders } from '../src/lesson/draft.ts';
import { loadFolder } from '../src/lesson/load.ts';
import { explore, shortestFailure } from '../src/model/index.ts';
import { sheetOf } from './sheet.ts';

const WIDE = { mode: 'wide', width: BUILT_WIDTH.wide };
const NARROW = { mode: 'narrow', width: BUILT_WIDTH.narrow };
const SLIDE = { mode: 'slide', width: 900, targetHeight: 400 };

function stepsOf(scene, viewport) {
  const { draw } = picturesOf(scene);
  return scene.views.map(({ id, steps }, view) => ({
    id,
    pictures: steps.map((_, step) => draw({ view, step }, viewport)),
  }));
}

function narrationOf(scene) {
  const { narrate } = picturesOf(scene);
  const steps = scene.views.flatMap(({ id, steps }, view) =>
    steps.map((_, step) => {
      const { shows, points } = narrate({ view, step });
      return [`${id} ${step + 1}: ${shows}`, ...points].join('\n- ');
    }),
  );
  return `${steps.join('\n\n')}\n`;
}

/** A playground is drawn move by move, on the shortest way to a failure. */
function movesOf(scene, viewport) {
  const start = firstRun(scene);
  const { moves } = shortestFailure(explore(machineFor(scene, start)));
  const after = (made) => situationOf(scene, { ...start, moves: moves.slice(0, made) });
  const pictures = [...moves.keys(), moves.length].map((made) =>
    pictureOf(scene, after(made), viewport),
  );
  return [{ id: 'run', pictures }];
}

/** Each file's name, and what makes its text. Dumps and questions have no picture, so theirs is HTML. */
function snapshotsOf(name, id, scene) {
  const sheets = (viewsOf, viewports) =>
    viewports.map((viewport) => [
      `${name}.${viewport.mode}.svg`,
      () => sheetOf(viewsOf(scene, viewport), viewport.width),
    ]);
  if (isStepped(scene))
    return [...sheets(stepsOf, [WIDE, NARROW, SLIDE]), [`${name}.txt`, () => narrationOf(scene)]];
  // An exam is mostly its labs' own files, and would change with every new recording.
  if (scene.kind === 'exam') return [];
  if (scene.kind === 'playground') return sheets(movesOf, [WIDE, NARROW]);
  return [[`${name}.html`, () => `${renderFigure(id, scene)}\n`]];
}

const files = filesOnDisk(fileURLToPath(new URL('..', import.meta.url)));
const snapshots = [];
for (const folder of publishedFolders(files)) {
  const { slug, scenes } = compileLesson(await loadFolder(files, folder));
  for (const [id, scene] of Object.entries(scenes))
    snapshots.push(...snapshotsOf(`${slug}/${id}`, id, scene));
}

test.each(snapshots)('%s', (file, make) => expect(make()).toMatchFileSnapshot(file));

test('no snapshot outlives its figure', () => {
  const wanted = snapshots.map(([file]) => file);
  expect(filesIn(import.meta.dirname, '*/*').filter((file) => !wanted.includes(file))).toEqual([]);
});
