// `unwound/Figure.astro`, in a small Astro site whose styles and names clash with ours.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { PROJECT_ROOT, SITE_DIR } from '../scripts/site.ts';
import { checkDump } from './checks/dump.ts';
import { caseSlugs } from './support/downloads.ts';
import { driveFigures } from './support/offline.ts';
import { Player } from './support/player.ts';
import { expect, test as base } from './support/test.ts';
import { wake } from '../src/audit/visit.ts';

const [one = '', other = ''] = caseSlugs();
const FIGURES = `<Figure lesson="${one}" id="trigger" /><Figure lesson="${other}" id="trigger" theme="light" />
<Figure lesson="${one}" id="play" /><Figure lesson="${other}" id="play" from="casebook" />
<Figure lesson="${one}" id="evidence" /><Figure lesson="${one}" id="evidence" />`;
const HOST_STYLES = `html { font-size: 10px } main { isolation: isolate; text-align: center; letter-spacing: 2px }
header { position: fixed; z-index: 99; inset: 0 0 auto auto; width: 50%; background: red }
#host p, #host button, .figure, .caption, .controls { margin: 30px; padding: 9px; color: red; text-transform: uppercase }`;

let root = '';

function pageWith(figures: string, styles = HOST_STYLES): string {
  return `---
import Figure from 'unwound/Figure.astro';
---
<!doctype html><html lang="en"><head><meta charset="utf-8" /><link rel="icon" href="data:," /><style is:inline>${styles}</style></head>
<body><header data-own><button data-own id="theme" popovertarget="menu">Menu</button><div data-own class="popup" id="menu" popover>Ours</div></header>
<main data-own id="host"><p data-own class="figure caption" data-path="x"><a data-own href="#host">Link</a> <code data-own>code</code></p>${figures}</main></body></html>`;
}

function build(pages: Record<string, string>, out: string) {
  fs.rmSync(join(root, 'src'), { recursive: true, force: true });
  fs.mkdirSync(join(root, 'src/pages'), { recursive: true });
  for (const [name, text] of Object.entries(pages))
    fs.writeFileSync(join(root, `src/pages/${name}.astro`), text);
  const words = [join(PROJECT_ROOT, 'scripts/astro.ts'), 'build', '--outDir', out];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, {
    cwd: root,
    encoding: 'utf8',
  });
  return { status, said: stdout + stderr };
}

function link(target: string, name: string): void {
  fs.mkdirSync(dirname(join(root, name)), { recursive: true });
  fs.symlinkSync(target, join(root, name), 'junction');
}

/** Every computed property of each element, but for those that follow from its content. */
function stylesOf(elements: Locator): Promise<string[]> {
  return elements.evaluateAll((all) =>
    all.flatMap((element) => {
      const style = getComputedStyle(element);
      const names = [...style].filter((name) => !/^(height|block-size)$|-origin$/.test(name));
      return names.map((name) => `${element.tagName} ${name}: ${style.getPropertyValue(name)}`);
    }),
  );
}

async function open(page: Page, path: string): Promise<Player> {
  await page.goto(path);
  const player = new Player(page, `${one}--trigger`);
  await wake(player.root);
  return player;
}

const test = base.extend({
  site: ({ site }, use) => use({ ...site, root: join(root, 'dist'), base: undefined }),
});

// One worker, so that the host is built once.
test.describe.configure({ mode: 'default' });

test.beforeAll(() => {
  root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'unwound-host-')));
  const installed = join(root, 'node_modules/unwound');
  const exports = {
    './Figure.astro': './src/exports/astro/Figure.astro',
    './package.json': './package.json',
  };
  // A copy, so that it can reach none of the project's own packages.
  fs.cpSync(join(PROJECT_ROOT, 'src'), join(installed, 'src'), { recursive: true });
  fs.writeFileSync(
    join(installed, 'package.json'),
    JSON.stringify({ name: 'unwound', type: 'module', exports }),
  );
  fs.writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  link(join(PROJECT_ROOT, 'node_modules/astro'), 'node_modules/astro');
  link(SITE_DIR, 'node_modules/unwound/lib/site');
  link(SITE_DIR, 'casebook');
  const pages = { index: pageWith(FIGURES), bare: pageWith(''), unstyled: pageWith(FIGURES, '') };
  const { status, said } = build(pages, 'dist');
  expect(status, said).toBe(0);
});

test.afterAll(() => fs.rmSync(root, { recursive: true, force: true }));

test('figures work side by side, with no frame, no request and nothing sent twice', async ({
  page,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('./');
  await driveFigures(page);
  await checkDump(page, { path: '/', id: `${one}--evidence--1`, kind: 'dump', stepped: false });
  await expect(page.locator('iframe')).toHaveCount(0);
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([page.url()]);
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  const code = await page.locator('style, script:not([type$="json"])').allTextContents();
  for (const list of [ids, code]) expect(new Set(list).size).toBe(list.length);
});

test('the host keeps its styles and its elements', async ({ page }) => {
  const own = page.locator('html, body, [data-own]');
  await page.goto('bare/');
  const before = await stylesOf(own);
  await open(page, './');
  expect(await stylesOf(own)).toEqual(before);
  await page.locator('#theme').click();
  await expect(page.locator('#menu')).toBeVisible();
  await expect(
    page.locator(
      '[data-own]:is([style], [hidden], [aria-pressed]), html[data-theme], html[data-script]',
    ),
  ).toHaveCount(0);
});

test('the host’s styles do not reach a figure', async ({ page }) => {
  const inside = (player: Player) => player.figure.locator('*:not(svg *)');
  const before = await stylesOf(inside(await open(page, 'unstyled/')));
  expect(await stylesOf(inside(await open(page, './')))).toEqual(before);
});

test('a figure takes its own theme, or the host’s, or the system’s', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const { figure } = await open(page, './');
  await expect(figure).toHaveCSS('color-scheme', 'dark');
  for (const [theme, colorScheme] of [
    ['light', 'dark'],
    ['dark', 'light'],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator('html').evaluate((html, value) => (html.dataset.theme = value), theme);
    await expect(figure).toHaveCSS('color-scheme', theme);
    await expect(page.locator(`#${other}--trigger`)).toHaveCSS('color-scheme', 'light');
  }
});

test('Full screen clears the host’s header, and gives it back', async ({ page }) => {
  const { figure } = await open(page, './');
  await figure.getByRole('button', { name: 'Full screen' }).click();
  await expect(figure).toHaveCSS('position', 'fixed');
  await expect(page.locator('header')).toHaveCSS('opacity', '0');
  await figure.getByRole('button', { name: 'Leave full screen' }).click();
  await expect(page.locator('header')).toHaveCSS('opacity', '1');
  await expect(figure).toHaveCSS('position', 'relative');
});

test('a folder that is no built casebook stops the build, which names it', () => {
  const { status, said } = build(
    { index: pageWith(`<Figure lesson="${one}" id="play" from="nowhere" />`) },
    'failed',
  );
  expect(status).toBe(1);
  expect(said).toContain(`"${join(root, 'nowhere')}" holds no built figures.`);
});
