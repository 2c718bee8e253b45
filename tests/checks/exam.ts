import { expect, type Page } from '@playwright/test';
import { axeFaultsInBothThemes } from '../../src/audit/axe.ts';
import { faultsIn } from '../../src/audit/layout-faults.ts';
import { figureOn } from '../../src/audit/visit.ts';
import type { SiteFigure } from '../support/discover.ts';
import { Exam } from '../support/exam.ts';

/** Each crash is legible once marked, as are a debugger and the result. */
export async function checkExam(page: Page, { id }: SiteFigure): Promise<void> {
  const exam = new Exam(figureOn(page, id));
  const count = (await exam.tabs.count()) - 1;
  expect(count, 'crashes').toBeGreaterThan(0);
  for (let index = 0; index < count; index++) {
    await exam.solve([false, true, false]);
    expect.soft(await faultsIn(exam.figure), `crash ${index + 1}`).toEqual([]);
    if (index === 0) {
      await exam.backtrace();
      expect.soft(await faultsIn(exam.figure), 'the debugger').toEqual([]);
      expect.soft(await axeFaultsInBothThemes(page, id)).toEqual([]);
    }
    await exam.goOn();
  }
  await expect(exam.figure.getByText(`You got ${count} of ${3 * count} right.`)).toBeVisible();
  expect.soft(await faultsIn(exam.figure), 'the result').toEqual([]);
  expect.soft(await axeFaultsInBothThemes(page, id)).toEqual([]);
}
