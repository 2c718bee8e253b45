import { expect, type Page } from '@playwright/test';
import type { SiteFigure } from '../support/discover.ts';
import { pageFaults } from '../support/walk.ts';

/** Were discovery to miss a figure, its checks would not fail: they would not run. */
export async function checkDiscovery(page: Page, figures: SiteFigure[]): Promise<void> {
  const found = await page.locator('[data-figure]').evaluateAll((elements) =>
    elements.map((element) => ({
      id: element.dataset.figure,
      kind: element.dataset.kind,
      stepped: element.matches(':has(unwound-player)'),
    })),
  );
  expect(figures, 'the figures that a browser finds').toMatchObject(found);
}

export async function checkPage(page: Page, figures: SiteFigure[]): Promise<void> {
  expect.soft(await pageFaults(page, figures), `at ${page.viewportSize()?.width} px`).toEqual([]);
}
