import { expect, type Page } from '@playwright/test';
import { figuresOn } from '../../src/audit/visit.ts';
import { pageFaults } from '../../src/audit/walk.ts';
import type { SiteFigure } from '../support/discover.ts';

/** Were discovery to miss a figure, its checks would not fail: they would not run. */
export async function checkDiscovery(page: Page, figures: SiteFigure[]): Promise<void> {
  expect(figures, 'the figures that a browser finds').toMatchObject(await figuresOn(page));
}

export async function checkPage(page: Page, figures: SiteFigure[]): Promise<void> {
  expect.soft(await pageFaults(page, figures), `at ${page.viewportSize()?.width} px`).toEqual([]);
}
