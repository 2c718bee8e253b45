// The checks that guard every lesson, tried on pages that are known to be good or bad.
import { randomBytes } from 'node:crypto';
import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { PHONE } from '../src/audit/screens.ts';
import { visit } from '../src/audit/visit.ts';
import { pageFaults } from '../src/audit/walk.ts';
import { serveStatic } from '../src/cli/static-server.ts';
import { deadLinks } from './support/links.ts';
import { layoutShifts } from './support/loading.ts';
import { describePicture } from './support/picture.ts';
import { expect, test as siteTest } from './support/test.ts';
import { weigh } from './support/weight.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures', 'detectors');
const MONOSPACE = fileURLToPath(
  import.meta.resolve('@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2'),
);

const test = siteTest.extend({
  viewport: PHONE,
  site: async ({ site }, use, { outputDir: root }) => {
    await cp(FIXTURES, root, { recursive: true });
    await cp(MONOSPACE, join(root, 'font.woff2'));
    await use({ ...site, root, base: '/base/' });
  },
});

async function walk(page: Page, path: string, id: string, stepped = false): Promise<string[]> {
  await visit(page, path);
  return pageFaults(page, [{ path, id, stepped, kind: 'test' }]);
}

test('the walk finds overlapping, clipped and small text, and more', async ({ page }) => {
  expect(await walk(page, '/bad.html', 'text')).toEqual([
    'text: "shrunk" is only 7 px',
    'text: "tiny" is only 11 px',
    'text: "off the edge" is clipped by svg',
    'text: "cut short by its box" is clipped by p.narrow',
    'text: "beyond the keyboard" is clipped by p.narrow.no-focus',
    'text: "svg one" overlaps "svg two"',
    'text: "html one" overlaps "html two"',
    expect.stringContaining('the page scrolls sideways'),
    expect.stringContaining('text: axe button-name'),
    expect.stringContaining('text: axe scrollable-region-focusable'),
  ]);
});

test('the walk passes text that is only tight, hidden or scrollable', async ({ page }) => {
  expect(await walk(page, '/fine.html', 'fine')).toEqual([]);
});

test('the walk reaches the end of every view and names the step', async ({ page, trouble }) => {
  expect(await walk(page, '/steps.html', 'steps', true)).toEqual([
    'steps, bad, step 3 of 3: "fixed" overlaps "mover"',
    expect.stringContaining("steps, bad, step 3 of 3: the figure's height changed"),
    expect.stringContaining('steps, bad, step 3 of 3: the caption and Next span'),
    expect.stringContaining('steps, bad, step 3: axe color-contrast'),
  ]);
  expect(trouble.splice(0)).toEqual([expect.stringContaining('the last step broke')]);
});

test('an uncaught error and a foreign request are noticed', async ({ page, site, trouble }) => {
  const other = await serveStatic(site);
  await visit(page, '/fine.html');
  await page.addStyleTag({ url: `${other.url}bad.css` }).finally(other.close);
  await page.addScriptTag({ content: 'throw new Error("unhandled")' });
  await expect.poll(() => trouble.length).toBe(2);
  expect(trouble.splice(0)).toEqual([
    `request to another host: ${other.url}bad.css`,
    'uncaught error: unhandled',
  ]);
});

test('dead links, anchors and assets are found', async ({ page, siteUrl }) => {
  expect(await deadLinks(page, siteUrl, ['/bad.html'])).toEqual([
    '/base/bad.html: "nowhere/" is missing',
    '/base/bad.html: "fine.html#nothing" has no such anchor',
    '/base/bad.html: "/fine.html" is outside the base path',
    '/base/bad.css: "lost.png" is missing',
  ]);
});

test('script weight counts inline scripts and what they import', async ({ page, site }) => {
  const incompressible = () => `window.noise = "${randomBytes(10_000).toString('base64')}";`;
  await writeFile(join(site.root, 'heavy.js'), incompressible());
  await writeFile(
    join(site.root, 'heavy.html'),
    `<link rel="icon" href="data:,"><script>import("./heavy.js"); ${incompressible()}</script>`,
  );
  expect((await weigh(page, '/heavy.html', [])).scriptAtFirst).toBeGreaterThan(20_000);
});

test('a font that swaps in late counts as a layout shift', async ({ page }) => {
  expect(await layoutShifts(page, '/fonts.html', 'late')).toContainEqual(
    expect.stringContaining('a shift of'),
  );
});

test('an optional font is showing after a visit, however late it came', async ({ page }) => {
  await page.route('**/*.woff2', async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    await route.continue();
  });
  await visit(page, '/fonts.html');
  const [thin, wide] = await page
    .locator('span')
    .evaluateAll((spans) => spans.map((span) => Math.round(span.getBoundingClientRect().width)));
  expect(thin).toBe(wide);
});

test('pictures differ by what shows, not by how it is spelt', async ({ page }) => {
  const describe = async (marks: string) => {
    await page.setContent(`<svg>${marks}</svg>`);
    return page.locator('svg').evaluate(describePicture);
  };
  const picture = await describe('<rect x="1" transform="translate(3 4)"/>');
  expect(await describe('<rect transform="translate(3,4)" opacity="1" x="1.0001"/>')).toEqual(
    picture,
  );
  expect(await describe('<rect x="1" transform="translate(3 5)"/>')).not.toEqual(picture);
  expect(await describe('<rect x="1" transform="translate(3 4)" opacity="0.9"/>')).not.toEqual(
    picture,
  );
});
