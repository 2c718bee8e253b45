import type { Page } from '@playwright/test';
import { axeFaults } from '../src/audit/axe.ts';
import { fitFaults, settled } from '../src/audit/fit.ts';
import { Playground } from '../src/audit/playground.ts';
import { describeBoard, overflowing } from './checks/playground-shapes.ts';
import { discoverFigures, isInteractive } from './support/discover.ts';
import { embedOfKind, EMBEDS, type SiteEmbed } from './support/embeds.ts';
import { Gdb } from './support/gdb.ts';
import { expect, test } from './support/test.ts';

const SLIDES = [
  { width: 1920, height: 1080, smallestText: 21 },
  { width: 1280, height: 720, smallestText: 14 },
  { width: 960, height: 540, smallestText: 12 },
];

test('every stepped figure, playground and debugger has an embed', () => {
  const wanted = discoverFigures()
    .filter(isInteractive)
    .map(({ path, id }) => `/embed/${path.split('/').at(-2) || 'home'}/${id}/`);
  expect(wanted).not.toEqual([]);
  expect(EMBEDS.map(({ path }) => path)).toEqual(expect.arrayContaining(wanted));
});

async function checkFit(page: Page, { path, kind }: SiteEmbed): Promise<void> {
  const figure = page.locator('[data-figure]');
  const look = async (slides: typeof SLIDES, when: string) => {
    for (const slide of slides) {
      await page.setViewportSize(slide);
      const where = `${path} at its ${when}, ${slide.width} px`;
      expect.soft(await fitFaults(figure, slide.smallestText), where).toEqual([]);
      const shown = kind === 'gdb' ? '.gdb-log' : 'svg[data-live="wide"]';
      await expect.soft(figure.locator(shown), where).toBeVisible();
    }
  };
  await page.goto(`.${path}`);
  await look(SLIDES.slice(1), 'start');
  if (kind === 'playground') await new Playground(figure).crashByHints();
  else if (kind === 'gdb') await new Gdb(figure).answerByHints();
  // The last slider is the scrubber, or the handle of a race that has no steps.
  else await figure.getByRole('slider').last().press('End');
  await look(SLIDES.toReversed(), 'end');
}

for (const [lesson, embeds] of Map.groupBy(EMBEDS, ({ path }) => path.split('/')[2])) {
  test(`the embeds of ${lesson} fit a 16:9 slide, at their start and at their end`, async ({
    page,
  }) => {
    await page.setViewportSize(SLIDES[0]);
    for (const embed of embeds) await test.step(embed.path, () => checkFit(page, embed));
  });
}

for (const { path } of EMBEDS.filter(({ kind }) => kind === 'playground')) {
  test(`on a slide, ${path} shows every actor's code and moves beside the whole run`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 960, height: 540 });
    await page.goto(`.${path}`);
    const game = await new Playground(page.locator('[data-figure]')).wake();
    await game.play(async () => {
      expect(await fitFaults(game.figure)).toEqual([]);
      await expect(game.figure.locator('.pane').filter({ visible: false })).toHaveCount(0);
      const { rows, cutRows } = await game.figure.evaluate(describeBoard);
      expect(rows).toBeGreaterThan(0);
      expect(cutRows).toEqual([]);
      await (await game.hint()).click();
    });
    await expect(game.figure.locator('[data-shown] .listing')).toBeInViewport({ ratio: 0.99 });
    // A picture that has no room for the first moves counts them instead.
    await expect(game.figure.locator('svg[data-live="wide"]')).not.toContainText(/\d+ earlier/);
    const boxes = game.figure.locator('.payoff, .stacks li');
    expect(await boxes.evaluateAll(overflowing)).toEqual([]);
  });
}

test('a frame too small for the wide picture keeps its text at 12 px', async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 432 });
  for (const kind of ['stack', 'timeline', 'playground']) {
    await page.goto(`.${embedOfKind(kind)}`);
    expect(await fitFaults(page.locator('[data-figure]')), kind).toEqual([]);
  }
});

test('each part of an embedded playground is readable and accessible', async ({ page }) => {
  await page.setViewportSize({ width: 960, height: 540 });
  await page.goto(`.${embedOfKind('playground')}`);
  const figure = page.locator('[data-figure]');
  await settled(figure);
  const parts = await figure.locator('[data-shows]').all();
  expect(parts.length, 'parts').toBeGreaterThan(1);
  for (const button of parts) {
    await button.click();
    const faults = [...(await fitFaults(figure)), ...(await axeFaults(page))];
    expect(faults, await button.innerText()).toEqual([]);
  }
  await figure.getByRole('button', { name: 'Fixes', exact: true }).click();
  await figure.locator('[data-fix]').last().click();
  await figure.getByRole('button', { name: 'Try every order' }).click();
  await expect(figure.locator('.verdict .searched')).toBeInViewport();
});
