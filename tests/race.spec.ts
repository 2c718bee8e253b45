// The handle of a race, once. `lessons.spec.ts` checks every position of every lesson's.
import { PHONE } from '../src/audit/screens.ts';
import { visit, wake } from '../src/audit/visit.ts';
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

const TRIGGER = { path: '/cases/srpt-port-removal/', id: 'trigger' };
const [SAFE, FAILS] = ['finished', 'crashed'];
/** The remover looks before the window, three times in it, and after it. */
const OUTCOMES = [SAFE, SAFE, FAILS, FAILS, FAILS, SAFE];

/** The point at this many positions from the left end of the strip. */
async function pointAt(player: Player, positions: number): Promise<[number, number]> {
  await player.handle.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await player.handle.boundingBox();
  return [x + (width * positions) / OUTCOMES.length, y + height / 2];
}

test('a drag with the mouse goes through each order, to the edges of its stretch', async ({
  page,
}) => {
  const player = await Player.open(page, TRIGGER);
  await page.mouse.move(...(await pointAt(player, 3.5)));
  await page.mouse.down();
  for (const [index, outcome] of OUTCOMES.entries()) {
    for (const part of [0.05, 0.95]) {
      await page.mouse.move(...(await pointAt(player, index + part)));
      await expect(player.handle).toHaveValue(String(index + 1));
      await expect(player.figure).toHaveAttribute('data-outcome', outcome);
    }
  }
});

test('the keys move the handle and not the step, and the outcome is announced', async ({
  page,
}) => {
  const player = await Player.open(page, TRIGGER, { view: 'healthy', step: 2 });
  await player.handle.press('Home');
  expect(await player.position()).toEqual({ view: 'fatal', step: 5 });
  await expect(player.handle).toHaveAttribute('aria-valuetext', /close all.*: safe$/);
  await player.handle.press('ArrowRight');
  await player.handle.press('ArrowRight');
  await expect(player.figure).toHaveAttribute('data-outcome', FAILS);
  await expect(player.root.locator('[aria-live]')).toContainText('after it has been freed');
  await player.press('Previous');
  expect(await player.position()).toEqual({ view: 'fatal', step: 4 });
  await expect(player.handle).toHaveValue('4');
});

test('the strips keep their answers until the run has ended, or the reader asks', async ({
  page,
}) => {
  const player = await Player.open(page, TRIGGER, { view: '', step: 4 });
  const stretches = player.root.locator('.race li').filter({ visible: true });
  await expect(stretches).toHaveCount(0);
  await expect(player.figure).not.toHaveAttribute('data-outcome');
  await player.press('Next');
  await expect(stretches).toHaveText([
    /^safe before “leave list”/,
    /^use after free after “leave list”/,
    /^safe/,
  ]);
  await expect(player.figure).toHaveAttribute('data-outcome', FAILS);
  await player.root.getByRole('button', { name: 'Show with the fix' }).click();
  await expect(stretches.last()).toContainText('safe at every position');
});

test('a link holds the position of the handle', async ({ page }) => {
  const player = await Player.open(page, TRIGGER);
  await player.dragTo(2);
  const [dragged, query] = [
    await player.snapshot(),
    await player.root.evaluate((root) => root.query),
  ];
  await visit(page, `${TRIGGER.path}${query}#trigger`);
  await wake(player.root);
  expect(await player.snapshot()).toEqual(dragged);
  await expect(player.handle).toHaveValue('2');
});

test("the fault's stack is the report's, and leads on to the stack figure", async ({ page }) => {
  const player = await Player.open(page, TRIGGER, { view: '', step: 5 });
  const row = player.picture.getByText('srpt_release_channel_work+0x2ad');
  const bar = player.picture.getByText('srpt_release_channel_work', { exact: true });
  expect((await row.boundingBox()).y).toBeCloseTo((await bar.boundingBox()).y, 0);
  await player.root.getByRole('link', { name: 'Unwind it' }).click();
  await expect(page.locator('#stack')).toBeInViewport();
});

test('on paper, the strip comes with a line for each position', async ({ page }) => {
  const player = await Player.open(page, TRIGGER);
  await page.emulateMedia({ media: 'print' });
  await expect(player.root.locator('.still > ul > li:visible')).toHaveText(
    OUTCOMES.map((outcome) => (outcome === SAFE ? /: safe/ : /: use after free/)),
  );
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test('a finger drags the handle, with the whole picture in view', async ({ page }) => {
    const player = await Player.open(page, TRIGGER);
    await player.picture.evaluate((svg) => scrollBy(0, svg.getBoundingClientRect().top));
    await expect(player.handle).toBeInViewport({ ratio: 1 });
    const session = await page.context().newCDPSession(page);
    for (const [index, positions] of [3.5, 3, 2.5, 2, 1.5].entries()) {
      const [x, y] = await pointAt(player, positions);
      const type = index ? 'touchMove' : 'touchStart';
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(player.handle).toHaveValue('2');
    await expect(player.figure).toHaveAttribute('data-outcome', SAFE);
  });
});
