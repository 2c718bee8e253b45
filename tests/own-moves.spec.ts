import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as plainTest, type Page } from '@playwright/test';
import { load } from 'cheerio';
import { SITE_DIR } from '../scripts/site.ts';
import { Playground } from '../src/audit/playground.ts';
import { discoverPages, isCasePage } from './support/discover.ts';
import { sharedLink } from './support/share.ts';
import { expect, test } from './support/test.ts';

const FLUSH = { path: '/cases/ipoib-flush-deadlock/', id: 'play' };
const HANG = 'delete.lock,flush.read,flush.enter';

function record(page: Page): Promise<string> {
  return page.evaluate(() => localStorage.getItem('unwound-progress') ?? '');
}

plainTest('no place in the list of suspects or fixes is right in half of the cases', () => {
  const pages = discoverPages()
    .filter(isCasePage)
    .map(({ path }) => load(readFileSync(join(SITE_DIR, path, 'index.html'))));
  const suspects = pages.map(($) =>
    $('[data-kind="suspects"] .choice')
      .toArray()
      .map((choice) => choice.attribs['data-standing']),
  );
  const fixes = pages.map(($) => {
    const data: { fixes: { id: string; standing: string }[] } = JSON.parse(
      $('unwound-playground > script').text(),
    );
    return $('[data-fix]:not([data-fix=""])')
      .toArray()
      .map(({ attribs }) => data.fixes.find(({ id }) => id === attribs['data-fix'])?.standing);
  });
  // The evidence of ib-mad-send-done favours no suspect.
  for (const [lists, decided] of [
    [suspects, pages.length - 1],
    [fixes, pages.length],
  ]) {
    expect(lists.filter((list) => list.includes('right'))).toHaveLength(decided);
    for (const place of [0, 1, 2, 3, 4, -1])
      expect(lists.filter((list) => list.at(place) === 'right').length).toBeLessThan(decided / 2);
  }
});

test('only own moves solve a playground, and hints lead on to its second goal', async ({
  page,
}) => {
  const game = await Playground.open(page, FLUSH, `?run=1&setup=lockdep:off&moves=${HANG}`);
  await expect(game.figure.locator('.payoff')).toContainText('only if you make every move');
  await game.button('Undo').click();
  await game.figure.locator('[data-move="flush.enter"]').click();
  await expect(game.figure).toHaveAttribute('data-outcome', 'crashed');
  await game.figure.locator('.outcomes .fails').first().click();
  await expect(game.figure).toHaveAttribute('data-outcome', 'crashed');
  await expect(game.figure.locator('.run-tag')).toHaveText('this run');
  expect(await record(page)).not.toContain('solved');

  await game.figure.locator('[data-move="setup.lockdep:on"]').click();
  await game.crashByHints();
  await expect(game.figure.locator('.payoff')).toContainText('You caused the reported');
  await expect(game.figure.locator('.run-tag')).toHaveText('your run');
  expect(await record(page)).toContain('ipoib-flush-deadlock/play=solved');
  await game.button('Hint').click();
  await expect(game.narration).toContainText('(deadlock)');
  await game.button('Go back').click();
  await game.crashByHints();
  await expect(game.narration).toContainText('Nothing can move');
});

test("a replay says what it changed, and the reader's choices come back", async ({ page }) => {
  const game = await Playground.open(page, FLUSH, '?run=1&fix=trylock');
  const payoff = game.figure.locator('.payoff');
  await game.figure.locator('.outcomes .fails').first().click();
  await expect(payoff).toContainText('This replay drops your fix');
  await game.button('Try every order').click();
  await expect(game.figure.locator('[data-verdict]')).toContainText(
    'fails with “The child may be deleted: no”. ',
  );
  await game.button('Replay the shortest failure').click();
  await expect(payoff).toContainText('changes the set-up to “The child may be deleted: no”.');
  await game.button('Reset').click();
  expect(await sharedLink(game.figure)).toContain(
    '?run=1&setup=deletion:on,lockdep:on&fix=trylock#play',
  );
  expect(await record(page)).not.toContain('solved');
});
