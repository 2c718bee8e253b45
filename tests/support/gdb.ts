import { expect, type Locator } from '@playwright/test';
import { wake } from '../../src/audit/visit.ts';

export class Gdb {
  readonly figure: Locator;
  readonly prompt: Locator;
  readonly offers: Locator;
  readonly log: Locator;
  /** The latest command with its reply. */
  readonly last: Locator;
  readonly question: Locator;

  constructor(figure: Locator) {
    this.figure = figure;
    this.prompt = figure.getByRole('textbox', { name: 'gdb command' });
    this.offers = figure.getByRole('group', { name: 'Commands to try' }).getByRole('button');
    this.log = figure.getByRole('log');
    this.last = this.log.locator('.gdb-exchange').last();
    this.question = figure.locator('.gdb-question:not([inert])');
  }

  async wake(): Promise<this> {
    await wake(this.figure.locator('unwound-gdb'));
    return this;
  }

  async type(command: string): Promise<void> {
    await this.prompt.fill(command);
    await this.prompt.press('Enter');
  }

  async answer(text: string): Promise<void> {
    await this.question.getByRole('textbox').fill(text);
    await this.question.getByRole('textbox').press('Enter');
  }

  /** Takes every hint of the question that is showing, and reads its answer off the transcript. */
  async answerByHints(): Promise<void> {
    const hints = await this.question.locator('template[data-hint]').count();
    for (let given = 0; given < hints; given++)
      await this.question.getByRole('button', { name: 'Hint' }).click();
    const hint = this.log.locator('.gdb-note', { hasText: 'Last hint' }).last();
    for (const command of await hint.getByRole('button').allTextContents()) {
      await expect(this.offers.first()).toHaveText(command);
      await this.offers.first().click();
    }
    const solution = (await this.question.getAttribute('data-solution')) ?? 'no solution';
    await expect(this.last).toContainText(solution);
    await this.answer(solution);
    await expect(this.question.getByRole('status')).toHaveText('Right.');
  }
}
