import { expect, type Page } from '@playwright/test';
import { axeFaults } from '../../src/audit/axe.ts';
import { figureOn } from '../../src/audit/visit.ts';
import type { SiteFigure } from '../support/discover.ts';

/** Every reason is given, but only once the reader commits. */
export async function checkQuestions(page: Page, { id, kind }: SiteFigure): Promise<void> {
  const figure = figureOn(page, id);
  const questions = await figure.locator('form').all();
  expect(questions, 'questions').not.toEqual([]);
  for (const question of questions) {
    const options = question.locator('[type="radio"]');
    const reasons = question.locator('.reasons:visible');
    await options.first().press('Space');
    await expect(reasons).toHaveCount(0);
    await question.locator('button').press('Enter');
    await expect(reasons).toHaveCount(await options.count());
    await expect(options.last()).toBeDisabled();
    await expect(question.locator('[role="status"]')).not.toBeEmpty();
  }
  expect.soft(await axeFaults(page, id)).toEqual([]);
  if (kind === 'suspects') return;

  const right = await figure
    .locator('.choice:first-of-type[data-standing="right"], .exhibit + [data-standing="right"]')
    .count();
  await expect(figure.locator('.score')).toContainText(`You got ${right} of`);
  await figure.getByRole('button', { name: 'Try again' }).click();
  await expect(figure.locator('.reasons:visible')).toHaveCount(0);
}
