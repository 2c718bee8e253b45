import type { Locator, Page } from 'playwright-core';
import { figureOn, visit } from './visit.ts';

const MOST_MOVES = 60;

/** A playground, as a reader meets it. */
export class Playground {
  readonly figure: Locator;
  readonly moves: Locator;
  readonly narration: Locator;

  constructor(figure: Locator) {
    this.figure = figure;
    this.moves = figure.locator('.moves [data-move]');
    this.narration = figure.locator('.narration');
  }

  static async open(
    page: Page,
    { path, id }: { path: string; id: string },
    query = '',
  ): Promise<Playground> {
    await visit(page, `${path}${query}#${id}`);
    return new Playground(figureOn(page, id)).wake();
  }

  async wake(): Promise<this> {
    await this.figure.locator('.narration').scrollIntoViewIfNeeded();
    await this.figure.locator('unwound-playground[data-ready]').waitFor();
    return this;
  }

  button(name: string): Locator {
    return this.figure.getByRole('button', { name });
  }

  /** Asks for a hint and gives the button that it marks. */
  async hint(): Promise<Locator> {
    await this.figure.locator('[data-action="hint"]').dispatchEvent('click');
    return this.figure.locator('[data-hinted]');
  }

  /** Makes moves until the run ends. */
  async play(move: () => Promise<unknown>): Promise<void> {
    for (let made = 0; (await this.figure.getAttribute('data-outcome')) === 'running'; made++) {
      if (made >= MOST_MOVES) throw new Error(`the run has not ended after ${made} moves`);
      await move();
    }
  }

  async crashByHints(): Promise<void> {
    await this.play(async () => (await this.hint()).dispatchEvent('click'));
    const outcome = await this.figure.getAttribute('data-outcome');
    if (outcome !== 'crashed')
      throw new Error(`the hints lead to a run that is ${outcome}, not crashed`);
  }
}
