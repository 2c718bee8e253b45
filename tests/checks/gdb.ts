import { expect, type Page } from '@playwright/test';
import { axeFaults } from '../../src/audit/axe.ts';
import { faultsIn } from '../../src/audit/layout-faults.ts';
import { figureOn } from '../../src/audit/visit.ts';
import type { SiteFigure } from '../support/discover.ts';
import { Gdb } from '../support/gdb.ts';

/** Each question's hints lead to its answer from wherever the last one ended, at one height. */
export async function checkGdb(page: Page, { id }: SiteFigure): Promise<void> {
  const gdb = await new Gdb(figureOn(page, id)).wake();
  const height = () => gdb.figure.evaluate((figure: HTMLElement) => figure.offsetHeight);
  const before = await height();
  await gdb.type('bt');
  await expect(gdb.last).toContainText('driver.c');
  for (let left = await gdb.figure.locator('.gdb-question').count(); left > 0; left--) {
    await gdb.answerByHints();
    await gdb.question.getByRole('button', { name: 'Next' }).click();
  }
  expect.soft(await height(), id).toBe(before);
  expect.soft(await faultsIn(gdb.figure), id).toEqual([]);
  expect.soft(await axeFaults(page, id)).toEqual([]);
}
