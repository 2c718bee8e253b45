import { readFileSync, globSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUILT_WIDTH } from '../src/components/drawing/picture.ts';
import { loadLayout } from '../src/components/player/layouts.ts';
import { pictureOf } from '../src/components/playground/picture.ts';
import { firstRun, machineFor, situationOf } from '../src/components/playground/run.ts';
import { renderFigure } from '../src/components/render-figure.ts';
import { compileLesson } from '../src/lesson/compile.ts';
import { publishedFolders } from '../src/lesson/folders.ts';
import { explore, shortestFailure } from '../src/model/index.ts';
import { sheetOf } from './sheet.ts';

const VIEWPORTS = {
  wide: { mode: 'wide', width: BUILT_WIDTH.wide },
  narrow: { mode: 'narrow', width: BUILT_WIDTH.narrow },
  slide: { mode: 'wide', width: 900, room: 400 },
};
const modules = import.meta.glob('../content/*/*/{model.ts,figures/*.ts}', { eager: true });

describe.each(publishedFolders('.').filter((path) => globSync(`${path}/figures/*.ts`)[0]))(
  '%s',
  (path) => {
    const figures = Object.fromEntries(
      globSync(`${path}/figures/*.ts`).map((f) => [basename(f, '.ts'), modules[`../${f}`].default]),
    );
    const read = (file) => (globSync(file)[0] ? readFileSync(file, 'utf8') : undefined);
    const model = modules[`../${path}/model.ts`]?.default;
    const { slug, scenes } = compileLesson({ path, read, model, figures });
    test.each(Object.entries(scenes))('%s', async (id, scene) => {
      if (scene.kind === 'playground') {
        const start = firstRun(scene);
        const { moves } = shortestFailure(explore(machineFor(scene, start)));
        for (const mode of ['wide', 'narrow']) {
          const pictures = Array.from({ length: moves.length + 1 }, (_, made) =>
            pictureOf(
              scene,
              situationOf(scene, { ...start, moves: moves.slice(0, made) }),
              VIEWPORTS[mode],
            ),
          );
          await expect(
            sheetOf([{ id: 'run', pictures }], VIEWPORTS[mode].width),
          ).toMatchFileSnapshot(`${slug}/${id}.${mode}.svg`);
        }
      } else if (scene.views) {
        const layout = await loadLayout(scene.kind);
        for (const [mode, viewport] of Object.entries(VIEWPORTS)) {
          const views = scene.views.map(({ id, steps }, view) => ({
            id,
            pictures: steps.map((_, step) => layout(scene.data, { view, step }, viewport)),
          }));
          await expect(sheetOf(views, viewport.width)).toMatchFileSnapshot(
            `${slug}/${id}.${mode}.svg`,
          );
        }
      } else {
        const { markup } = await renderFigure(id, scene);
        await expect(`${markup}\n`).toMatchFileSnapshot(`${slug}/${id}.html`);
      }
    });
  },
);
