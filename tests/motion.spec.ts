// A moving highlight is not an animation: these catch things between where they were and will be.
import type { Page } from '@playwright/test';
import { installClock } from '../scripts/clock.ts';
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'no-preference' });

const path = '/cases/ipoib-timeout/';
const [STACK, TRIGGER] = ['stack', 'trigger'].map((id) => ({ path, id }));
const SRPT = { path: '/cases/srpt-port-removal/', id: 'trigger' };

const pressNext = (player: Player) => player.press('Next');

/** Acts on a stopped clock, and returns the mark's box at each tick while it is seen. */
async function track(page: Page, figure, step: number, key: string, act = pressNext) {
  await installClock(page);
  const player = await Player.open(page, figure, { view: '', step });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await act(player);
  const boxes = [];
  while (await player.isMoving()) {
    await page.clock.runFor(40);
    const box = await player.picture.evaluate((svg, markKey) => {
      const mark = svg.querySelector(`[data-key="${markKey}"]`);
      if (!mark || getComputedStyle(mark).opacity === '0') return null;
      const { x, y, width } = mark.getBoundingClientRect();
      return { x: Math.round(x), y: Math.round(y), width: Math.round(width) };
    }, key);
    if (box) boxes.push(box);
  }
  return boxes;
}

function expectJourney(values: number[], distance: number) {
  expect(values.at(-1)).toBeGreaterThan(values[0] ?? Infinity);
  expect(new Set(values).size, 'places on the way').toBeGreaterThan(3);
  expect(Math.max(...values) - Math.min(...values)).toBeGreaterThan(distance);
}

test("the saved frame pointer travels to the caller's frame", async ({ page }) => {
  expectJourney(
    (await track(page, STACK, 1, 'hop-1-head')).map(({ y }) => y),
    80,
  );
});

test('the address is lifted from its slot to the frame that it names', async ({ page }) => {
  expectJourney(
    (await track(page, STACK, 1, 'address-1')).map(({ y }) => y),
    80,
  );
});

test('an unwound frame slides off', async ({ page }) => {
  expectJourney(
    (await track(page, STACK, 4, 'frame-0')).map(({ x }) => x),
    60,
  );
});

test('a request flies up towards the dead machine', async ({ page }) => {
  const boxes = await track(page, TRIGGER, 1, 'message-driver-register-1-0-head');
  expectJourney(
    boxes.map(({ y }) => -y),
    100,
  );
});

test('time sweeps along the timer, which drains bit by bit', async ({ page }) => {
  const boxes = await track(page, TRIGGER, 2, 'now');
  expectJourney(
    boxes.map(({ x }) => x),
    40,
  );
});

test('a call is pushed on to the stack', async ({ page }) => {
  const boxes = await track(page, SRPT, 4, 'frame-worker-srpt_free_ioctx.part.23-2');
  expectJourney(
    boxes.map(({ y }) => y),
    10,
  );
});

test('a frame lifts off its lane as it returns', async ({ page }) => {
  const boxes = await track(page, SRPT, 3, 'running-remover-srpt_release_sport-1');
  expectJourney(
    boxes.map(({ y }) => -y),
    8,
  );
});

test('a dragged move slides to its new place', async ({ page }) => {
  const drag = (player: Player) => player.dragTo(3);
  const boxes = await track(page, SRPT, 5, 'event-remover-look-1', drag);
  expectJourney(
    boxes.map(({ x }) => -x),
    60,
  );
});

test('a motion that is overtaken moves nothing afterwards', async ({ page }) => {
  await installClock(page);
  const player = await Player.open(page, TRIGGER, { view: '', step: 2 });
  const before = await player.snapshot();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await player.press('Next');
  await page.clock.runFor(200);
  expect(await player.isMoving()).toBe(true);
  // The way back is the quicker, so it ends first.
  await player.press('Previous');
  await page.clock.runFor(5000);
  expect(await player.snapshot()).toEqual(before);
});

test("the stack shows the report's seven frames", async ({ page }) => {
  const player = await Player.open(page, STACK);
  await expect(player.picture.locator('[data-key="site"]')).toHaveText([
    'ipoib!__ipoib_ats_reg_cb+0x445',
    'ibal!reg_svc_req_cb+0x2d2',
    'ibal!sa_req_send_comp_cb+0x235',
    'ibal!__check_send_queue+0xb51',
    'ibal!__send_timer_cb+0x90',
    'ibal!__timer_callback+0x23',
    'nt!KiRetireDpcList+0xca',
  ]);
});
