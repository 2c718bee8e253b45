import type { Page } from '@playwright/test';
import { axeFaults } from './support/axe.ts';
import { discoverFigures } from './support/discover.ts';
import { embedOfKind, EMBEDS, fitFaults, settled, type SiteEmbed } from './support/embeds.ts';
import { Playground } from './support/playground.ts';
import { expect, test } from './support/test.ts';

const SLIDES = [
  { width: 1280, height: 720, smallestText: 14 },
  { width: 960, height: 540, smallestText: 12 },
];

test('every stepped figure and playground has an embed', () => {
  const wanted = discoverFigures()
    .filter(({ stepped, kind }) => stepped || kind === 'playground')
    .map(({ path, id }) => `/embed/${path.split('/').at(-2) || 'home'}/${id}/`);
  expect(wanted).not.toEqual([]);
  expect(EMBEDS.map(({ path }) => path)).toEqual(expect.arrayContaining(wanted));
});

async function checkFit(page: Page, { path, kind }: SiteEmbed): Promise<void> {
  const figure = page.locator('[data-figure]');
  await page.goto(`.${path}`);
  for (const slide of SLIDES) {
    await page.setViewportSize(slide);
    expect
      .soft(await fitFaults(figure, slide.smallestText), `${path} at its start, ${slide.width} px`)
      .toEqual([]);
  }
  if (kind === 'playground') await new Playground(figure).crashByHints();
  else await figure.getByRole('slider').press('End');
  for (const slide of SLIDES.toReversed()) {
    await page.setViewportSize(slide);
    expect
      .soft(await fitFaults(figure, slide.smallestText), `${path} at its end, ${slide.width} px`)
      .toEqual([]);
  }
}

for (const [lesson, embeds] of Map.groupBy(EMBEDS, ({ path }) => path.split('/')[2])) {
  test(`the embeds of ${lesson} fit a 16:9 slide, at their start and at their end`, async ({
    page,
  }) => {
    await page.setViewportSize(SLIDES[0]);
    for (const embed of embeds) await test.step(embed.path, () => checkFit(page, embed));
  });
}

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
