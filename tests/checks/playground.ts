import { expect, type Page } from '@playwright/test';
import { axeFaults } from '../../src/audit/axe.ts';
import { faultsIn } from '../../src/audit/layout-faults.ts';
import { Playground } from '../../src/audit/playground.ts';
import { PHONE } from '../../src/audit/screens.ts';
import { figureOn } from '../../src/audit/visit.ts';
import type { SiteFigure } from '../support/discover.ts';
import { describeBoard, forkGaps, overflowing } from './playground-shapes.ts';

const playgroundOn = (page: Page, id: string) => new Playground(figureOn(page, id)).wake();

/** The first button each time ends safely, and the page says why. Leaves the run at its start. */
export async function checkSafeRun(page: Page, { id }: SiteFigure): Promise<void> {
  const game = await playgroundOn(page, id);
  await game.play(() => game.figure.locator('[data-move]').first().dispatchEvent('click'));
  await expect(game.figure).toHaveAttribute('data-outcome', 'finished');
  await expect(game.figure.locator('.payoff')).toHaveText(
    /No (crash|warning|deadlock|use after free|failure)\. \S+/,
  );
  await game.button('Reset').dispatchEvent('click');
}

/** Hints lead to the crash, with a legible and steady board at every move. */
export async function checkCrash(page: Page, { path, id }: SiteFigure): Promise<void> {
  const game = await playgroundOn(page, id);
  const onPhone = page.viewportSize()?.width === PHONE.width;
  const heights: number[] = [];
  const look = async () => {
    const { height, rows, cutRows } = await game.figure.evaluate(describeBoard);
    const when = `after ${heights.push(height) - 1} moves`;
    expect(await faultsIn(game.figure), when).toEqual([]);
    expect(rows, `rows of code ${when}`).toBeGreaterThan(0);
    expect(cutRows, `rows of code cut in half ${when}`).toEqual([]);
  };
  await game.play(async () => {
    await look();
    await (await game.hint()).dispatchEvent('click');
  });
  await expect(game.figure).toHaveAttribute('data-outcome', 'crashed');
  await expect(game.figure.locator('.outcomes .run-tag')).toHaveCount(1);
  await look();
  expect.soft([...new Set(heights)], `${id}: heights of the board`).toHaveLength(1);
  if (onPhone)
    expect.soft(heights[0], `${id}: the board's height`).toBeLessThanOrEqual(PHONE.height);

  const isCase = path.startsWith('/cases/');
  if (isCase) await expect(game.figure.locator('.payoff')).toContainText('You caused the reported');
  for (const selector of ['.payoff', '.outcomes', ...(isCase ? ['.stacks li'] : [])])
    await expect(game.figure.locator(selector)).not.toHaveCount(0);
  const boxes = game.figure.locator('.payoff, .stacks li, .outcomes');
  expect.soft(await boxes.evaluateAll(overflowing), `${id}: boxes that overflow`).toEqual([]);
  if (!onPhone) {
    const forks = game.figure.locator('.outcomes .turn:not(:has(.end)) .turn-label');
    const gaps = await forks.evaluateAll(forkGaps);
    expect.soft(gaps, `${id}: forks in the tree`).not.toEqual([]);
    expect.soft(Math.max(...gaps), `${id}: the gap after a fork’s label`).toBeLessThan(8);
  }
  expect.soft(await axeFaults(page, id)).toEqual([]);
}

/** Each wrong fix is refuted, and the right one passes. A crash has opened the list of them. */
export async function checkFixes(page: Page, figure: SiteFigure): Promise<void> {
  const game = new Playground(figureOn(page, figure.id));
  const verdict = game.figure.locator('[data-verdict]');
  const { fixes } = JSON.parse((await game.figure.locator('script').textContent()) ?? '');
  expect(fixes.map(({ standing }) => standing)).toContain('right');
  for (const { id, standing } of fixes) {
    await game.figure
      .locator('[data-switch]:first-child')
      .evaluateAll((usual: HTMLElement[]) => usual.forEach((button) => button.click()));
    await game.figure.locator(`[data-fix="${id}"]`).dispatchEvent('click');
    await expect(game.figure.locator(`[data-diff="${id}"] :is(ins, del)`).first()).toBeVisible();
    await game.figure.getByLabel('No order fails').dispatchEvent('click');
    await game.button('Try every order').dispatchEvent('click');
    await expect(verdict, id).toContainText(/Searched [\d,]+ states/);
    if (standing === 'right') {
      await expect(verdict, id).toContainText(/No order fails in this model[^]*You predicted that/);
      await expect(game.figure.locator('.outcomes .fails'), id).toHaveCount(0);
      continue;
    }
    if (standing === 'half') await expect(verdict, id).toContainText('Half a fix');
    await game.button('Replay the shortest failure').dispatchEvent('click');
    await expect(game.figure, id).toHaveAttribute('data-outcome', 'crashed');
  }
}
