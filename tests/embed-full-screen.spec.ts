import type { Page } from '@playwright/test';
import { fitFaults } from '../src/audit/fit.ts';
import { PHONE } from '../src/audit/screens.ts';
import { figureOn, visit } from '../src/audit/visit.ts';
import { pagesWithEachKind, type SiteFigure } from './support/discover.ts';
import { embedOfKind, test } from './support/embeds.ts';
import { expect } from './support/test.ts';

const SCREEN = { width: 1280, height: 720 };
test.use({ viewport: SCREEN });

const hasPicture = ({ stepped, kind }: SiteFigure) => stepped || kind === 'playground';

async function expectFullScreen(page: Page, full: boolean): Promise<void> {
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(full);
}

async function goAndComeBack(page: Page, { id, stepped }: SiteFigure): Promise<void> {
  const figure = figureOn(page, id);
  const button = figure.getByRole('button', { name: /full screen/i });
  await figure.evaluate((element) => element.closest('details')?.toggleAttribute('open', true));
  await button.scrollIntoViewIfNeeded();
  const place = await figure.boundingBox();
  // A debugger's other questions are inert all along.
  const inert = page.locator('[inert]:not(.gdb-question)');

  await button.click();
  await expectFullScreen(page, true);
  const { width = 0, height = 0 } = (await figure.boundingBox()) ?? {};
  expect({ width: Math.round(width), height: Math.round(height) }).toEqual(SCREEN);
  await expect(button).toBeInViewport({ ratio: 0.9 });
  await expect(inert).not.toHaveCount(0);
  expect(await fitFaults(figure, 14)).toEqual([]);
  await expect(figure.locator('svg[data-live="wide"]')).toBeVisible();
  if (stepped) {
    await page.keyboard.press('PageDown');
    await expect(figure.locator('.count')).toContainText('Step 2 of');
  }

  await button.click();
  await expectFullScreen(page, false);
  await expect(button).toHaveText('Full screen');
  await expect(button).toBeFocused();
  await expect(inert).toHaveCount(0);
  await expect.poll(() => figure.boundingBox()).toEqual(place);
}

for (const { path, figures } of pagesWithEachKind(hasPicture)) {
  test(`each kind on ${path} goes full screen, and comes back to its place`, async ({ page }) => {
    await visit(page, path);
    for (const figure of figures) await test.step(figure.id, () => goAndComeBack(page, figure));
  });
}

test('full screen is offered for pictures, and not on a phone', async ({ page }) => {
  await visit(page, '/cases/cm-reject/');
  const buttons = page.getByRole('button', { name: 'Full screen' });
  const pictures = page.locator('[data-figure]:has(.stage)').filter({ visible: true });
  await expect(pictures).not.toHaveCount(0);
  await expect(buttons).toHaveCount(await pictures.count());
  await page.setViewportSize(PHONE);
  await expect(buttons).toHaveCount(0);
});

test('no later text shows through a figure that goes full screen from inside a fold', async ({
  page,
}) => {
  await visit(page, '/primers/stack-frames/');
  const figure = figureOn(page, 'calls');
  await figure.evaluate((element) => {
    const fold = document.createElement('div');
    element.before(fold);
    fold.append(element);
  });
  await figure.getByRole('button', { name: 'Full screen' }).click();
  await expectFullScreen(page, true);
  await expect(figure).toHaveAttribute('data-fit');
  await expect(page.locator('.prose > [inert]')).not.toHaveCount(0);
  const shown = await page.screenshot();
  await page.addStyleTag({ content: '.prose > [inert] { visibility: hidden }' });
  expect(shown.equals(await page.screenshot())).toBe(true);
});

test('full screen loads at the first press, and a failed load can be tried again', async ({
  page,
  trouble,
}) => {
  await page.route('**/enter.*.js', (route) => route.abort(), { times: 1 });
  await visit(page, '/');
  expect(trouble).toEqual([]);
  await page.getByRole('button', { name: 'Full screen' }).first().click();
  const reloaded = page.waitForEvent('load');
  await page.getByRole('button', { name: 'Reload for full screen' }).click();
  await reloaded;
  trouble.length = 0;
  await page.getByRole('button', { name: 'Full screen' }).first().click();
  await expectFullScreen(page, true);
});

test('a lesson in a frame that forbids full screen fills the frame, until Escape', async ({
  page,
  host,
}) => {
  const frame = await host.open(host.frame('/'));
  await frame.getByRole('button', { name: 'Full screen' }).first().click();
  expect(await fitFaults(frame.locator('[data-presented]'))).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(frame.locator('[data-presented], [data-fit]')).toHaveCount(0);
});

test('an embed goes full screen where its host allows that', async ({ page, host }) => {
  const frame = await host.open(host.frame(embedOfKind('stack'), 'allow="fullscreen" src'));
  await frame.getByRole('button', { name: 'Full screen' }).click();
  await expectFullScreen(page, true);
  await expect.poll(() => fitFaults(frame.locator('[data-figure]'), 14)).toEqual([]);
  await frame.getByRole('button', { name: 'Leave full screen' }).click();
  await expectFullScreen(page, false);
});
