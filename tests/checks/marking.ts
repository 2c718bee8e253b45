import { expect, type Page } from '@playwright/test';
import { axeFaults } from '../../src/audit/axe.ts';
import { faultsIn } from '../../src/audit/layout-faults.ts';
import { figureOn } from '../../src/audit/visit.ts';
import type { SiteFigure } from '../support/discover.ts';

/** The raw text fits the screen with its button, and every note is legible once it shows. */
export async function checkMarking(page: Page, { id }: SiteFigure): Promise<void> {
  const figure = figureOn(page, id);
  const notes = figure.locator('.ours:not(.again)');
  await expect(notes.filter({ visible: true })).toHaveCount(0);
  expect((await figure.boundingBox())?.height).toBeLessThan(page.viewportSize()?.height ?? 0);
  await figure.locator('[data-matters]').getByRole('checkbox').first().click();
  await figure.getByRole('button', { name: 'Compare with ours' }).click();
  await expect(notes.filter({ visible: true })).toHaveCount(await notes.count());
  await expect(figure.getByText('You found this')).toHaveCount(1);
  expect.soft(await faultsIn(figure), id).toEqual([]);
  expect.soft(await axeFaults(page, id)).toEqual([]);
}
