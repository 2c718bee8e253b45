/** What to press, in order, to play a figure from its start to its end. */
import type { Locator, Page } from '@playwright/test';
import { Playground } from '../../src/audit/playground.ts';
import type { SiteFigure } from '../../tests/support/discover.ts';
import { Player } from '../../tests/support/player.ts';
import { choose } from './options.ts';

const OPENING = 'Watch one order of moves that ends in the failure.';

export interface Scenario {
  figure: Locator;
  /** All that a viewer must read before the next press. */
  words: Locator;
  presses: Locator[];
}

async function everyStep(page: Page, figure: SiteFigure, view?: string): Promise<Scenario> {
  const player = await Player.open(page, figure);
  const views = await player.views();
  await player.rewind(choose('view', view ?? views[0], views, String));
  const next = player.root.locator('[data-action="next"]');
  return {
    figure: player.figure,
    words: player.caption,
    presses: Array.from({ length: (await player.stepCount()) - 1 }, () => next),
  };
}

/** Follows the hints once off camera, since a hint would replace the move's own sentence. */
async function shortestCrash(page: Page, figure: SiteFigure, view?: string): Promise<Scenario> {
  if (view !== undefined) throw new Error(`A playground has no views, so "${view}" is not one.`);
  const playground = await Playground.open(page, figure);
  const presses: Locator[] = [];
  await playground.play(async () => {
    const hinted = await playground.hint();
    const move = JSON.stringify(await hinted.getAttribute('data-move'));
    presses.push(playground.figure.locator(`[data-move=${move}]`));
    await hinted.dispatchEvent('click');
  });
  await playground.button('Reset').dispatchEvent('click');
  // The page's own first sentence speaks of buttons, and a video has none.
  await playground.narration.evaluate((node, words) => (node.textContent = words), OPENING);
  const words = playground.figure.locator('.narration, .payoff-text');
  return { figure: playground.figure, words, presses };
}

export function canBeRecorded({ stepped, kind }: SiteFigure): boolean {
  return stepped || kind === 'playground';
}

/** Opens the figure's lesson, and leaves the figure at its start. */
export function prepare(page: Page, figure: SiteFigure, view?: string): Promise<Scenario> {
  return (figure.stepped ? everyStep : shortestCrash)(page, figure, view);
}
