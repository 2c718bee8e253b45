// What any playground does. `checks/playground.ts` plays each lesson's own.
import { Playground } from '../src/audit/playground.ts';
import { PHONE } from '../src/audit/screens.ts';
import { visit } from '../src/audit/visit.ts';
import { sharedLink } from './support/share.ts';
import { expect, test } from './support/test.ts';

const figure = { path: '/cases/ipoib-timeout/', id: 'play' };

test('loads its engine only when it comes near the screen', async ({ page }) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await visit(page, figure.path);
  await page.locator('unwound-player[data-ready]').first().waitFor();
  expect(scripts.filter((url) => /controller|model/.test(url))).toEqual([]);
  await new Playground(page.locator('#play')).wake();
  for (const name of [/controller/, /\/model\./])
    expect(scripts.filter((url) => name.test(url))).toHaveLength(1);
});

test('can be played by keyboard alone, and announces each move', async ({ page }) => {
  const game = await Playground.open(page, figure);
  await expect(game.narration).toHaveRole('status');
  await game.moves.first().focus();
  const heard: string[] = [];
  await game.play(async () => {
    await page.keyboard.press('Enter');
    heard.push(await game.narration.innerText());
  });
  expect(heard.length, 'moves').toBeGreaterThan(1);
  expect(new Set(heard).size).toBe(heard.length);
  await expect(game.figure.locator('.payoff')).toBeFocused();
});

test('forks the run after an undo, and restores it from its link', async ({ page }) => {
  const game = await Playground.open(page, figure);
  for (const move of ['driver.register', 'directory.answer'])
    await game.figure.locator(`[data-move="${move}"]`).click();
  await game.button('Undo').click();
  await game.figure.locator('[data-move="death.die"]').click();
  const picture = await game.figure.locator('.stage').innerText();
  const link = await sharedLink(game.figure);
  expect(link).toMatch(/moves=driver\.register,death\.die#play$/);
  await page.goto(link);
  await game.wake();
  expect(await game.figure.locator('.stage').innerText()).toBe(picture);
  await game.button('Reset').click();
  await expect(game.narration).toContainText('You decide');
});

test('offers to go back when no failure is left', async ({ page }) => {
  const game = await Playground.open(page, figure, '?run=1&moves=driver.register,directory.answer');
  await game.button('Hint').click();
  await expect(game.narration).toContainText('No failure is left');
  await game.button('Go back').click();
  await game.crashByHints();
});

test.describe('the set-up', () => {
  const firstSwitch = (game: Playground) => game.figure.locator('[data-switch]').first();

  test('is folded until the first crash, and stays as the reader then leaves it', async ({
    page,
  }) => {
    const game = await Playground.open(page, figure);
    await (await game.hint()).click();
    await expect(firstSwitch(game)).toBeHidden();
    await game.crashByHints();
    await expect(firstSwitch(game)).toBeVisible();
    await game.figure.getByText('Change the set-up').click();
    await game.button('Reset').click();
    await game.crashByHints();
    await expect(firstSwitch(game)).toBeHidden();
  });

  test('can be unfolded and changed at the start, and a link then opens it', async ({ page }) => {
    const game = await Playground.open(page, figure);
    const changed = game.figure.locator('[data-switch]').last();
    await game.figure.getByText('Change the set-up').click();
    await changed.click();
    await page.goto(await sharedLink(game.figure));
    await game.wake();
    await expect(changed).toBeVisible();
    await expect(changed).toHaveAttribute('aria-pressed', 'true');
  });

  test('unfolds for a hint that names it', async ({ page }) => {
    const game = await Playground.open(page, figure);
    const { fixes } = JSON.parse((await game.figure.locator('script').textContent()) ?? '');
    const { id } = fixes.find(({ standing }) => standing === 'right');
    await Playground.open(page, figure, `?run=1&fix=${id}`);
    await expect(firstSwitch(game)).toBeHidden();
    await game.hint();
    await expect(game.narration).toContainText('No order fails with this set-up');
    await expect(firstSwitch(game)).toBeVisible();
  });
});

test('replays a red end of the outcomes', async ({ page }) => {
  const game = await Playground.open(page, figure);
  await game.button('Show fixes').click();
  await game.figure.locator('.outcomes .fails').first().click();
  await expect(game.figure).toHaveAttribute('data-outcome', 'crashed');
});

test('opens the start, with a message, from a damaged link', async ({ page }) => {
  for (const query of ['?run=2', '?run=1&moves=no.such', '?run=1&fix=none', '?run=1&setup=a:b']) {
    const game = await Playground.open(page, figure, query);
    await expect(game.narration, query).toContainText('That link is damaged');
    await expect(game.button('Undo'), query).toHaveAttribute('aria-disabled', 'true');
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('is played by touch, one code pane at a time', async ({ page }) => {
    const game = await Playground.open(page, figure);
    const panes = game.figure.locator('.pane').filter({ visible: true });
    await game.moves.first().tap();
    await game.figure.locator('[data-lane="access"]').tap();
    await expect(panes).toHaveCount(1);
    await expect(panes).toContainText('waits for an answer');
  });
});
