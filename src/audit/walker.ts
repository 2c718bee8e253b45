import type { Locator, Page } from 'playwright-core';
import { figureOn } from './visit.ts';

export interface Position {
  /** Empty when the figure does not name its only view. */
  view: string;
  step: number;
}

export interface Stop extends Position {
  count: number;
  /** For messages and labels, such as "replay, step 2 of 7". */
  label: string;
}

/** Takes a stepped figure through its views, its steps and the positions of its handle. */
export class Walker {
  readonly id: string;
  readonly figure: Locator;
  readonly root: Locator;
  readonly counter: Locator;
  readonly handle: Locator;

  constructor(page: Page, id: string) {
    this.id = id;
    this.figure = figureOn(page, id);
    this.root = this.figure.locator('unwound-player');
    this.counter = this.root.locator('.count');
    this.handle = this.root.locator('[data-race]');
  }

  /** Clicks without scrolling or moving the pointer, so that nothing is hovered. */
  async press(name: 'Previous' | 'Next'): Promise<void> {
    await this.root.locator(`[data-action="${name.toLowerCase()}"]`).dispatchEvent('click');
  }

  async position(): Promise<Position> {
    return this.root.evaluate(({ dataset }) => ({
      view: dataset.view ?? '',
      step: Number(dataset.step),
    }));
  }

  async stepCount(): Promise<number> {
    const text = await this.counter.textContent();
    const count = /^Step \d+ of (\d+)$/.exec(text ?? '')?.[1];
    if (!count) throw new Error(`The counter of "${this.id}" says "${text}".`);
    return Number(count);
  }

  /** Waits until the player rests on a step. */
  async settle(step: number): Promise<void> {
    await this.waitFor(`[data-step="${step}"]:not(:has([data-moving]))`, `step ${step}`);
  }

  /** The ids of the views, the one now showing first. */
  async views(): Promise<string[]> {
    const offered = await this.root
      .locator('button[data-view]')
      .evaluateAll((buttons) => buttons.map((button) => button.dataset.view ?? ''));
    return [...new Set([(await this.position()).view, ...offered])];
  }

  /** Shows the first step of a view. */
  async rewind(view: string): Promise<void> {
    if ((await this.position()).view !== view) {
      await this.root.locator(`button[data-view="${view}"]`).dispatchEvent('click');
      await this.waitFor(`[data-view="${view}"]`, `the view "${view}"`);
    }
    const { step } = await this.position();
    for (let at = step; at > 1; at--) await this.press('Previous');
    await this.settle(1);
  }

  /** Rests on each step of a view in turn. */
  async *walk(view: string): AsyncGenerator<Stop> {
    await this.rewind(view);
    const count = await this.stepCount();
    for (let step = 1; step <= count; step++) {
      if (step > 1) await this.press('Next');
      await this.settle(step);
      yield { view, step, count, label: `${view ? `${view}, ` : ''}step ${step} of ${count}` };
    }
  }

  /** Rests on each position of the race's handle in turn, if the figure has one. */
  async *drag(): AsyncGenerator<{ order: number; label: string }> {
    const count = (await this.handle.count()) && Number(await this.handle.getAttribute('max'));
    for (let order = 1; order <= count; order++) {
      await this.dragTo(order);
      await this.waitFor(':not(:has([data-moving]))', `position ${order}`);
      yield { order, label: `position ${order} of ${count}` };
    }
  }

  /** Moves the handle without scrolling or moving the pointer. */
  async dragTo(order: number): Promise<void> {
    await this.handle.evaluate((slider: HTMLInputElement, value) => {
      slider.valueAsNumber = value;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    }, order);
  }

  private async waitFor(state: string, name: string): Promise<void> {
    await this.root
      .and(this.root.page().locator(state))
      .waitFor()
      .catch((cause: unknown) => {
        throw new Error(`${this.id}: never came to rest on ${name}`, { cause });
      });
  }
}
