import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from '@playwright/test';
import { load } from 'cheerio';
import sharp from 'sharp';
import { axeFaults } from '../src/audit/axe.ts';
import { Playground } from '../src/audit/playground.ts';
import { PHONE } from '../src/audit/screens.ts';
import { figureOn, wake } from '../src/audit/visit.ts';
import { PALETTE } from '../src/drawing/palette.ts';
import { caseSlugs, download } from './support/downloads.ts';
import { Player } from './support/player.ts';
import { askToEmbed, shareButton, sharedLink } from './support/share.ts';
import { expect, test } from './support/test.ts';

const [slug = ''] = caseSlugs();
const path = `/cases/${slug}/`;
const SAVE_FILE = 'Save as one HTML file';

async function openDialog(figure: Locator, within: Pick<Page, 'getByRole'> = figure.page()) {
  await askToEmbed(figure);
  const dialog = within.getByRole('dialog', { name: /^Embed this/ });
  await expect(dialog.getByRole('img')).toBeVisible();
  return dialog;
}

async function save(dialog: Locator, format: 'SVG' | 'PNG') {
  await expect(dialog.locator('[aria-busy]')).toHaveCount(0);
  const started = dialog.page().waitForEvent('download');
  await dialog.getByRole('link', { name: `Save ${format}` }).click();
  const file = await started;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

async function frameIn(dialog: Locator) {
  return load(await dialog.getByLabel('Live').inputValue())('iframe').attr();
}

/** Each text's words and opacity, in any order. */
function textsIn(svg: string): string[] {
  const $ = load(svg, { xml: true });
  const texts = $('text').toArray();
  return texts.map((text) => `${$(text).text()} ${text.attribs.opacity ?? 1}`).sort();
}

function pixelsOf(image: Buffer) {
  return sharp(image).removeAlpha().raw().toBuffer();
}

function countOf(colour: string, pixels: Buffer): number {
  const wanted = parseInt(colour.slice(1), 16);
  let count = 0;
  for (let at = 0; at < pixels.length; at += 3) if (pixels.readUIntBE(at, 3) === wanted) count++;
  return count;
}

test('Share copies the link without leaving the page, and says so until the step changes', async ({
  page,
  siteUrl,
}) => {
  const player = await Player.open(page, { path, id: 'trigger' });
  const address = page.url();
  await player.press('Next');
  expect(await sharedLink(player.figure)).toBe(`${siteUrl}cases/${slug}/?step=2#trigger`);
  const note = player.figure.locator('.share-note');
  await expect(note.getByRole('status')).toHaveText('Link to this step copied');
  await expect(note).toBeInViewport({ ratio: 1 });
  await expect(shareButton(player.figure)).toBeFocused();
  expect(page.url()).toBe(address);
  await page.keyboard.press('ArrowRight');
  await player.settle(3);
  await expect(note).toHaveCount(0);
});

test('Embed gives a titled frame and a link for the step, and returns the focus', async ({
  page,
  context,
  siteUrl,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const player = await Player.open(page, { path, id: 'stack' });
  await player.rewind((await player.views()).at(-1) ?? '');
  await player.press('Next');
  const query = `?step=2&view=${(await player.position()).view}`;
  const dialog = await openDialog(player.figure);
  expect(await axeFaults(page)).toEqual([]);

  await dialog.getByLabel('Dark').check();
  expect(await frameIn(dialog)).toMatchObject({
    src: `${siteUrl}embed/${slug}/stack/${query}&theme=dark`,
    title: `${await player.figure.getAttribute('aria-label')} · ${await page.locator('h1').textContent()}`,
  });
  await dialog.getByRole('button', { name: 'Copy link' }).click();
  await expect(dialog.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${siteUrl}cases/${slug}/${query}#stack`,
  );
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Escape');
  await expect(shareButton(player.figure)).toBeFocused();
  expect((await player.position()).step).toBe(2);
});

test('pasted into a page, the frame shows the step and theme that were chosen', async ({
  page,
}) => {
  const player = await Player.open(page, { path, id: 'trigger' });
  await player.rewind((await player.views()).at(-1) ?? '');
  await player.press('Next');
  const caption = (await player.caption.textContent()) ?? '';
  await player.figure.evaluate((node) => (node.ariaLabel = '"><b>a && b</b>'));
  const dialog = await openDialog(player.figure);
  await dialog.getByLabel('Dark').check();
  const code = await dialog.getByLabel('Live').inputValue();
  await page.setContent(code + (await dialog.locator('code').textContent()));

  const frame = page.getByTitle('"><b>a && b</b>');
  await expect(frame.contentFrame().locator('.caption[data-current]')).toHaveText(caption);
  await expect(frame.contentFrame().locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(frame).toHaveAttribute('style', /height: \d+px/);
});

test('Share loads at the first press, and a failed load can be tried again', async ({
  page,
  trouble,
}) => {
  await page.route('**/note.*.js', (route) => route.abort(), { times: 1 });
  const player = await Player.open(page, { path, id: 'trigger' });
  expect(trouble).toEqual([]);
  await shareButton(player.figure).click();
  const reloaded = page.waitForEvent('load');
  await player.figure.getByRole('button', { name: 'Reload to share' }).click();
  await reloaded;
  trouble.length = 0;
  await openDialog(player.figure);
});

test('a saved PNG has the text, fonts and colours of the picture on the page', async ({
  browser,
  siteUrl,
}) => {
  const page = await browser.newPage({ baseURL: siteUrl, deviceScaleFactor: 2 });
  const player = await Player.open(page, { path, id: 'trigger' });
  await player.scrubber.press('End');
  await player.settle(await player.stepCount());
  const dialog = await openDialog(player.figure);
  const png = await save(dialog, 'PNG');
  expect(png.name).toMatch(new RegExp(`^${slug}-trigger-.*step-\\d+\\.png$`));
  const saved = await pixelsOf(png.bytes);
  for (const colour of ['fault', 'actor1', 'actor2'] as const) {
    expect(countOf(PALETTE.light[colour], saved), colour).toBeGreaterThan(200);
  }

  await dialog.getByLabel('Dark').check();
  const dark = await pixelsOf((await save(dialog, 'PNG')).bytes);
  expect(countOf(PALETTE.dark.surface, dark)).toBeGreaterThan(dark.length / 3 / 2);

  await page.keyboard.press('Escape');
  // On whole pixels, as the file is.
  await player.picture.evaluate((svg) => {
    svg.style.cssText = 'position:fixed;inset:0 auto auto 0;z-index:9;background:var(--surface)';
    svg.closest<HTMLElement>('.figure')?.style.setProperty('z-index', '9');
  });
  const difference = async () => {
    const shown = await pixelsOf(await player.picture.screenshot());
    expect(shown.length).toBe(saved.length);
    return saved.filter((value, at) => Math.abs(value - (shown[at] ?? 0)) > 128).length;
  };
  const faithful = await difference();
  await page.addStyleTag({ content: '.picture text { font-family: sans-serif !important }' });
  expect(faithful).toBeLessThan((await difference()) / 10);
  await page.close();
});

test('a playground gives its run, and a picture of it at rest', async ({ page, siteUrl }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const playground = await Playground.open(page, { path, id: 'play' });
  const move = await playground.moves.first().getAttribute('data-move');
  await playground.moves.first().dispatchEvent('click');
  await askToEmbed(playground.figure);
  const dialog = page.getByRole('dialog', { name: 'Embed this run' });
  const address = new URL((await frameIn(dialog))?.src ?? '');
  expect(address.href.split('?')[0]).toBe(`${siteUrl}embed/${slug}/play/`);
  expect(address.searchParams.get('moves')).toBe(move);
  const svg = String((await save(dialog, 'SVG')).bytes);
  expect(svg).not.toContain('var(');
  const live = playground.figure.locator('svg[data-live="wide"]');
  expect(textsIn(svg)).not.toEqual([]);
  // The file is at rest at once; the page may still be moving.
  await expect
    .poll(async () => textsIn(await live.evaluate((node) => node.outerHTML)))
    .toEqual(textsIn(svg));
});

test('saved as one file, the figure steps from a disk with no request, in the chosen theme', async ({
  page,
}, info) => {
  const player = await Player.open(page, { path, id: 'trigger' });
  await player.press('Next');
  const caption = await player.caption.innerText();
  const dialog = await openDialog(player.figure);
  await dialog.getByLabel('Dark').check();
  const started = page.waitForEvent('download');
  await dialog.getByRole('button', { name: SAVE_FILE }).click();
  const file = await started;
  expect(file.suggestedFilename()).toBe(`${slug}-trigger.html`);
  await file.saveAs(info.outputPath('saved.html'));

  const address = pathToFileURL(info.outputPath('saved.html')).href;
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(address);
  const saved = new Player(page, `${slug}--trigger`);
  await wake(saved.root);
  await saved.button('Next').click();
  await expect(saved.caption).toHaveText(caption, { useInnerText: true });
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([address]);
});

test('a file that cannot be made says why, and can be tried again', async ({ page, trouble }) => {
  const player = await Player.open(page, { path, id: 'trigger' });
  const dialog = await openDialog(player.figure);
  await page.route('**/runtime.js', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await dialog.getByRole('button', { name: SAVE_FILE }).click();
  await expect(dialog).toContainText(/could not be made.*503/);
  expect(trouble.splice(0)).toEqual([expect.stringContaining('503')]);
  const started = page.waitForEvent('download');
  await dialog.getByRole('button', { name: SAVE_FILE }).click();
  await started;
  await expect(dialog).not.toContainText('could not be made');
});

test('on a phone the button and the dialog fit, and opening it stops the playing', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  const player = await Player.open(page, { path, id: 'trigger' });
  const overflows = (node: Element) => node.scrollWidth > node.clientWidth;
  const rows = await page.locator('.extras').all();
  expect(rows).not.toEqual([]);
  for (const row of rows) expect(await row.evaluate(overflows)).toBe(false);
  await player.button('Play').click();
  const dialog = await openDialog(player.figure);
  await expect(player.root.locator('[data-action="play"]')).toHaveText('Play');
  expect(await dialog.evaluate(overflows)).toBe(false);
  expect(await axeFaults(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(dialog).toHaveCount(0);
});

test('without its fonts the dialog says why there is no picture', async ({ page }) => {
  const player = await Player.open(page, { path, id: 'trigger' });
  await page.evaluate(() => {
    window.fetch = () => Promise.resolve(new Response('', { status: 503 }));
  });
  await askToEmbed(player.figure);
  await expect(page.getByRole('dialog')).toContainText(/could not be made.*503/);
  await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(0);
});

test('in a sandbox, saving and copying have fallbacks', async ({ page, siteUrl, trouble }) => {
  await page.goto('./');
  await page.setContent(
    `<iframe sandbox="allow-scripts" width="1200" height="760" src="${siteUrl}downloads/${slug}.html"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  const figure = frame.locator('[data-figure="stack"]');
  await shareButton(figure).click();
  await expect(figure.locator('.share-note').getByRole('status')).toContainText('+C to copy');
  const shown = figure.getByLabel('Link to this step');
  await expect(shown).toHaveValue(`${siteUrl}downloads/${slug}.html?step=1#stack`);
  await expect(shown).toBeFocused();
  await expect(shown).toHaveJSProperty('selectionEnd', (await shown.inputValue()).length);
  await page.keyboard.press('End');
  await page.keyboard.press('Escape');
  await expect(shareButton(figure)).toBeFocused();
  await expect(figure.locator('.count')).toContainText('Step 1 of');

  const dialog = await openDialog(figure, frame);
  await expect(dialog.getByRole('link')).toHaveCount(0);
  await expect(dialog).toContainText('Right-click the picture');
  await dialog.getByRole('button', { name: 'Copy link' }).click();
  await expect(dialog).toContainText('+C to copy');
  const link = dialog.getByLabel('Link to this step');
  await expect(link).toBeFocused();
  await expect(link).toHaveJSProperty('selectionEnd', (await link.inputValue()).length);
  // The browser logs its own refusal.
  trouble.splice(0, Infinity, ...trouble.filter((line) => !/clipboard/i.test(line)));
});

test('the single file saves a picture with its fonts, with no network', async ({
  page,
  context,
}) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL(download(`${slug}.html`)).href);
  const figure = figureOn(page, 'stack');
  await figure.evaluate((node) => {
    node.removeAttribute('data-embed');
    node.ariaLabel = 'a < b && "c"';
  });
  const dialog = await openDialog(figure);
  await expect(dialog.getByLabel('Live')).toHaveCount(0);
  await expect(dialog).toContainText('only on this computer');
  const svg = String((await save(dialog, 'SVG')).bytes);
  expect(svg.match(/url\(data:font\/woff2/g)).toHaveLength(3);
  expect(load(svg, { xml: true })('title').text()).toMatch(/^a < b && "c" · .+: \S/);
  expect((await sharp((await save(dialog, 'PNG')).bytes).metadata()).width).toBeGreaterThan(1920);

  await page.keyboard.press('Escape');
  const home = 'https://unwound.example/course/embed/my-crash/stack/';
  await figure.evaluate((node, address) => node.setAttribute('data-embed', address), home);
  await openDialog(figure);
  await expect(dialog.getByLabel('Link to this step')).toHaveValue(`${home}?step=1`);
  await expect(dialog.getByRole('button', { name: SAVE_FILE })).toHaveCount(0);
  expect(await axeFaults(page)).toEqual([]);
});
