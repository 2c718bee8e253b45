import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { PHONE, type Screen } from '../../src/audit/screens.ts';
import { discoverPages, type SiteFigure } from '../../tests/support/discover.ts';
import { launchOptions } from '../browser.ts';
import { withServer } from '../served.ts';
import { buildSite, PROJECT_ROOT } from '../site.ts';
import { runTask } from '../task.ts';
import { captureFigure, capturePage, type Series } from './capture.ts';
import { narrow, readOptions, USAGE, type Options } from './options.ts';
import { drawSheets, type Grid } from './sheet.ts';

/** A figure, or without one the whole page. */
interface Subject {
  path: string;
  figure?: SiteFigure;
}

function slugOf(path: string): string {
  const words = path.replace(/^\/cases\/(?=.)|\.html$/g, '').split('/');
  return words.filter(Boolean).join('-') || 'home';
}

function chooseSubjects(options: Options): Subject[] {
  const pages = narrow('page', options.slug, discoverPages(), ({ path }) => slugOf(path));
  const subjects = pages.flatMap(({ path, figures }): Subject[] => [
    ...figures.map((figure) => ({ path, figure })),
    { path },
  ]);
  return narrow('figure', options.figure, subjects, ({ figure }) => figure?.id ?? 'page');
}

/** As many shots as stay legible when a viewer shrinks the sheet to about 1300 px. */
function gridFor({ figure }: Subject, screen: Screen): Grid {
  if (screen === PHONE) return { columns: 4, rows: 2 };
  return figure ? { columns: 2, rows: 2 } : { columns: 1, rows: 1 };
}

async function capture(
  page: Page,
  { path, figure }: Subject,
  screen: Screen,
  mid: boolean,
): Promise<Series[]> {
  return figure ? captureFigure(page, figure, mid) : [await capturePage(page, path, screen)];
}

/** Numbers the sheets, and removes any that an earlier, longer run left under this name. */
async function save(folder: string, name: string, sheets: Buffer[]): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const file of await readdir(folder)) {
    if (file.startsWith(`${name}-`)) await rm(join(folder, file));
  }
  for (const [index, sheet] of sheets.entries()) {
    const file = join(folder, `${name}-${String(index + 1).padStart(2, '0')}.png`);
    await writeFile(file, sheet);
    console.log(relative(PROJECT_ROOT, file));
  }
}

async function takeShots(options: Options): Promise<void> {
  if (options.build) buildSite();
  const subjects = chooseSubjects(options);
  await using browser = await chromium.launch(launchOptions());
  const looks = options.screens.flatMap((viewport) =>
    options.themes.map((colorScheme) => ({ viewport, colorScheme })),
  );
  await withServer(async (baseURL) => {
    for (const subject of subjects) {
      const folder = join(PROJECT_ROOT, 'shots', slugOf(subject.path));
      for (const look of looks) {
        const { viewport, colorScheme } = look;
        const page = await browser.newPage({
          ...look,
          baseURL,
          reducedMotion: 'reduce',
        });
        page.on('pageerror', (error) => console.error(`${subject.path}: ${error.message}`));
        for (const { name, shots } of await capture(page, subject, viewport, options.mid)) {
          const sheets = await drawSheets(shots, gridFor(subject, viewport));
          await save(folder, `${name}-${viewport.width}-${colorScheme}`, sheets);
        }
        await page.close();
      }
    }
  });
}

await runTask((args) => {
  const options = readOptions(args);
  return options.help ? console.log(USAGE) : takeShots(options);
});
