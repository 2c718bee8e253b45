import { expect, type Locator } from '@playwright/test';
import { STEPS, type Step } from '../../src/components/exam/marks.ts';

/** An exam's figure, as a learner works it. */
export class Exam {
  readonly figure: Locator;
  /** The one that is open. */
  readonly crash: Locator;
  /** One for each crash, and then the result's. */
  readonly tabs: Locator;

  constructor(figure: Locator) {
    this.figure = figure;
    this.crash = figure.locator('.crash:visible');
    this.tabs = figure.getByRole('group', { name: 'Crashes' }).getByRole('button');
  }

  question(step: Step): Locator {
    return this.crash.locator(`[data-question$=".${step}"]`);
  }

  /** The last right line is one of the others that earn the mark, if the crash has any. */
  async commit(step: Step, right: boolean): Promise<void> {
    const question = this.question(step);
    const standing = right ? '[data-standing="right"]' : ':not([data-standing="right"])';
    await question.locator(`:is(.choice, .c-line)${standing} input`).last().check();
    await question.getByRole('button').click();
    await expect(question).toHaveAttribute('data-answered');
  }

  /** Answers the open crash: its line, its cause and its fix. */
  async solve(rights = [true, true, true]): Promise<void> {
    for (const [index, step] of STEPS.entries()) await this.commit(step, rights[index]);
  }

  async goOn(): Promise<void> {
    await this.crash.getByRole('button', { name: /Next crash|See your result/ }).click();
  }

  /** Types into the open crash's debugger, and waits for the driver's own frames. */
  async backtrace(): Promise<void> {
    await this.crash.getByRole('button', { name: 'Debugger' }).click();
    await this.crash.locator('unwound-gdb[data-ready]').waitFor();
    await this.crash.getByRole('textbox').fill('bt');
    await this.crash.getByRole('textbox').press('Enter');
    await expect(this.crash.getByRole('log')).toContainText(/\(gdb\) bt#0 [^]*driver\.c:\d+/);
  }
}
