// A trace with no stack addresses, which is drawn as bars.
import { installClock } from '../scripts/clock.ts';
import { faultsIn } from '../src/audit/layout-faults.ts';
import { Player } from './support/player.ts';
import { OOPS, Reader } from './support/reader.ts';
import { expect, test } from './support/test.ts';

test('unwinding runs back along the bar, and then drops to the dot below', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await installClock(page);
  const player = await Player.open(page, { path: '/cases/rxe-timer-race/', id: 'stack' });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  const centreOf = (selector: string) =>
    player.picture.locator(selector).evaluate((mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    });
  const start = await centreOf('[data-key="ring"]');
  const dot = await centreOf('[data-key="frame-1"] [data-key="dot"]');
  await player.press('Next');
  const places = [];
  while (await player.isMoving()) {
    await page.clock.runFor(60);
    places.push(await centreOf('[data-key="ring"]'));
  }
  expect(places.some(({ x, y }) => y === start.y && x < start.x && x > dot.x)).toBe(true);
  expect(places.some(({ x, y }) => x === dot.x && y > start.y && y < dot.y)).toBe(true);
  expect(places.at(-1)).toEqual(dot);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('the guesses show by touch and by keyboard, and in print', async ({ page }) => {
    const reader = await Reader.open(page);
    await reader.paste(OOPS);
    const { figure, picture } = await reader.player();
    await expect(picture).toContainText('1 guess (?) set aside');
    await expect(picture).not.toContainText('old_brew');
    expect(await faultsIn(figure)).toEqual([]);

    const button = figure.getByRole('button', { name: 'Show the guesses' });
    const guesses = figure.getByRole('group', { name: 'The guesses' });
    await button.tap();
    await expect(guesses).toContainText('? old_brew+0x10/0x20');
    await expect(guesses).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Escape');
    await expect(guesses).toBeHidden();
    await button.press('Enter');
    await expect(guesses).toContainText('old return addresses stay on the stack');
    await page.keyboard.press('Escape');

    await page.emulateMedia({ media: 'print' });
    await expect(guesses).toBeVisible();
  });
});
