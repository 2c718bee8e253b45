// One figure as one file. Saving it from Share is in share.spec.ts.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { SITE_DIR } from '../scripts/site.ts';
import { readFrom } from '../src/exports/figure/on-disk.ts';
import { figureFile, type FigureParts } from '../src/features/share/figure-file.ts';
import { checkDump } from './checks/dump.ts';
import { checkMarking } from './checks/marking.ts';
import { checkQuestions } from './checks/questions.ts';
import { discoverFigures, type SiteFigure } from './support/discover.ts';
import { Exam } from './support/exam.ts';
import { Gdb } from './support/gdb.ts';
import { driveFigures } from './support/offline.ts';
import { Playground } from '../src/audit/playground.ts';
import { expect, test } from './support/test.ts';
import { figureOn } from '../src/audit/visit.ts';

const ALL = globSync('embed/*/*/figure.json', { cwd: SITE_DIR })
  .sort()
  .map((file): FigureParts => JSON.parse(readFileSync(join(SITE_DIR, file), 'utf8')));
const BY_KIND = new Map(ALL.map((parts) => [parts.kind, parts]));

/** The other kinds have steps. */
const USES: Record<string, (page: Page, figure: SiteFigure) => Promise<void>> = {
  dump: checkDump,
  marking: checkMarking,
  quiz: checkQuestions,
  suspects: checkQuestions,
  gdb: async (page, { id }) => (await new Gdb(figureOn(page, id)).wake()).answerByHints(),
  playground: async (page, { id }) =>
    (await new Playground(figureOn(page, id)).wake()).crashByHints(),
  async exam(page, { id }) {
    const exam = new Exam(figureOn(page, id));
    await exam.backtrace();
    await exam.solve();
  },
};

function fileOf(parts: FigureParts, extra = ''): Promise<string> {
  return figureFile(
    parts,
    (path) => readFrom(SITE_DIR, path) + (path.endsWith('.js') ? extra : ''),
  );
}

function timeline(): FigureParts {
  const parts = BY_KIND.get('timeline');
  if (!parts) throw new Error('The site has no timeline.');
  return parts;
}

test('every figure has its parts, and none leads to the site', () => {
  const names = ALL.map(({ slug, id }) => `/${slug}/#${id}`);
  const shown = discoverFigures().map(
    ({ path, id }) => `/${path.split('/').at(-2) || 'home'}/#${id}`,
  );
  expect(names).toEqual(expect.arrayContaining(shown));
  const linked = ALL.filter(({ markup }) =>
    /<[a-z][^<>]* (href|src|data-embed|data-lab-script)="/.test(markup),
  );
  expect(linked.map(({ slug, id }) => `${slug} ${id}`)).toEqual([]);
});

for (const [kind, parts] of BY_KIND) {
  test(`a ${kind} works from a disk, and asks for nothing`, async ({ page }, info) => {
    const file = info.outputPath('figure.html');
    writeFileSync(file, await fileOf(parts));
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    const figure = { path: '', id: `${parts.slug}--${parts.id}`, kind, stepped: !USES[kind] };
    await (USES[kind] ?? driveFigures)(page, figure);
    await expect(page.locator('.credit')).toHaveText(parts.credit);
    expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([page.url()]);
  });
}

test('in a sandboxed frame it takes a step and a theme, and fits', async ({ page, siteUrl }) => {
  const body = await fileOf(timeline());
  await page.route('**/saved.html?*', (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.setContent(
    `<iframe sandbox="allow-scripts" width="700" height="500" src="${siteUrl}saved.html?step=2&theme=dark"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('html')).toHaveCSS('color-scheme', 'dark');
  await frame.getByRole('button', { name: 'Next' }).click();
  await expect(frame.locator('.count')).toContainText('Step 3 of');
  await expect(frame.locator('.credit')).toBeInViewport({ ratio: 0.99 });
});

test('text stays text, in a title and in a script', async ({ page }) => {
  const text = "</title></script><!--<script>$&$'<b>";
  const parts = { ...timeline(), title: text, credit: `">${text}` };
  await page.setContent(await fileOf(parts, `;self.kept=${JSON.stringify(text)}`));
  await expect(page).toHaveTitle(text);
  await expect(page.locator('h1')).toHaveText(text);
  expect(await page.evaluate('self.kept')).toBe(text);
  await driveFigures(page);
});
