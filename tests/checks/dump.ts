import { expect, type Page } from '@playwright/test';
import { faultsIn } from '../../src/audit/layout-faults.ts';
import { figureOn } from '../../src/audit/visit.ts';
import type { SiteFigure } from '../support/discover.ts';

/** Each field can be hit, and opens its own note, whole and legible. */
export async function checkDump(page: Page, { id }: SiteFigure): Promise<void> {
  const fields = figureOn(page, id).locator('button[popovertarget]');
  const noteIds = await fields.evaluateAll((all) =>
    all.map((field) => field.getAttribute('popovertarget')),
  );
  expect(noteIds, 'explained fields').not.toEqual([]);
  for (const [index, noteId] of noteIds.entries()) {
    const note = page.locator(`[id="${noteId}"]`);
    await fields.nth(index).click();
    await expect(note).toBeInViewport({ ratio: 0.99 });
    expect.soft(await faultsIn(note), noteId).toEqual([]);
    await page.keyboard.press('Escape');
    await expect(note).toBeHidden();
  }
  await page.mouse.move(0, 0);
}
