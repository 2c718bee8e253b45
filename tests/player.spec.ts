// The player knows no kind of figure, so one figure with several views stands for all.
import { visit, wake } from '../src/audit/visit.ts';
import { caseSlugs } from './support/downloads.ts';
import { Player } from './support/player.ts';
import { sharedLink } from './support/share.ts';
import { expect, test } from './support/test.ts';

/** On the page's fake clock: far longer than any step is shown for. */
const LONG_WAIT = 120_000;

const figure = { path: `/cases/${caseSlugs()[0]}/`, id: 'trigger' };

test('works by keyboard', async ({ page }) => {
  const player = await Player.open(page, figure);
  const last = await player.stepCount();
  const press = async (key: string, step: number) => {
    await page.keyboard.press(key);
    await expect(player.counter, `after ${key}`).toHaveText(`Step ${step} of ${last}`);
    await expect(player.root).toHaveAttribute('data-step', `${step}`);
  };

  await player.button('Play').focus();
  await page.keyboard.press('Tab');
  await expect(player.root.locator(':focus')).toBeVisible();
  await player.button('Next').focus();
  await press('Enter', 2);
  await press('ArrowLeft', 1);
  await press('ArrowLeft', 1);
  await expect(player.button('Previous')).toHaveAttribute('aria-disabled', 'true');
  await press('End', last);
  await press('ArrowRight', last);
  await expect(player.button('Next')).toHaveAttribute('aria-disabled', 'true');
  await expect(player.button('Next')).toBeFocused();

  // The scrubber has keys of its own, which must not move the player twice.
  await player.scrubber.focus();
  await press('ArrowLeft', last - 1);
  await press('Home', 1);
  await press('ArrowRight', 2);

  await player.scrubber.blur();
  await press('ArrowLeft', 2);
});

test('works by pointer', async ({ page }) => {
  const player = await Player.open(page, figure);
  await player.button('Next').click();
  await player.settle(2);
  await player.button('Previous').click();
  await player.settle(1);
  await player.scrubber.fill((await player.scrubber.getAttribute('max')) ?? '');
  await player.settle(await player.stepCount());
  await expect(player.root.getByRole('button', { name: /^Speed/ })).toBeVisible();

  const views = await player.root.locator('button[data-view]').all();
  expect(views.length, 'views').toBeGreaterThan(1);
  for (const button of views) {
    await button.click();
    await expect(button).toHaveAttribute('aria-pressed', 'true');
    await expect(player.root.locator('button[data-view][aria-pressed="true"]')).toHaveCount(1);
    expect((await player.position()).view).toBe(await button.getAttribute('data-view'));
  }
});

test.describe('the scrubber', () => {
  test.use({ hasTouch: true });

  async function segments(player: Player) {
    await player.scrubber.scrollIntoViewIfNeeded();
    return player.root.locator('.ticks i').evaluateAll((ticks) =>
      ticks.map((tick) => {
        const { left, right, top } = tick.getBoundingClientRect();
        return { left: left + 1, right: right - 1, y: top + 3 };
      }),
    );
  }

  test('goes to the segment that is clicked or tapped, even at its edges', async ({ page }) => {
    const player = await Player.open(page, figure);
    // Views differ in length, so the last one checks that the segments follow.
    await player.rewind((await player.views()).at(-1) ?? '');
    const all = await segments(player);
    expect(all).toHaveLength(await player.stepCount());
    const presses = {
      click: (x: number, y: number) => page.mouse.click(x, y),
      tap: (x: number, y: number) => page.touchscreen.tap(x, y),
    };
    for (const [name, press] of Object.entries(presses))
      for (const edge of ['left', 'right'] as const)
        for (const [index, segment] of all.entries()) {
          await press(segment[edge], segment.y);
          await expect(player.root, `${name}, ${edge}`).toHaveAttribute(
            'data-step',
            `${index + 1}`,
          );
          await expect(player.root.locator('.ticks .done')).toHaveCount(index + 1);
        }
  });

  test('stays put when a finger scrolls the page from it', async ({ page }) => {
    const player = await Player.open(page, figure);
    const [, { left: x, y }] = await segments(player);
    const before = await page.evaluate(() => scrollY);
    const session = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove', rise: number) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y: y - rise }] });
    await touch('touchStart', 0);
    for (const rise of [4, 20, 60, 120]) await touch('touchMove', rise);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
    expect((await player.position()).step).toBe(1);
  });

  test('follows a drag past its end, and then takes the keys', async ({ page }) => {
    const player = await Player.open(page, figure);
    const [first, second] = await segments(player);
    const last = await player.stepCount();
    await page.mouse.move(first.left, first.y);
    await page.mouse.down();
    await page.mouse.move(second.left, second.y - 60);
    await player.settle(2);
    await page.mouse.move(1270, second.y);
    await page.mouse.up();
    await page.mouse.move(first.left, first.y);
    await player.settle(last);
    await page.keyboard.press('ArrowLeft');
    await player.settle(last - 1);
  });
});

test('opens at a step of any view, by a written link and by its own', async ({ page }) => {
  const player = await Player.open(page, figure);
  const views = await player.views();
  expect(views.length, 'views').toBeGreaterThan(1);
  for (const view of [views[0], views.at(-1)]) {
    await player.rewind(view);
    await player.press('Next');
    await player.settle(2);
    const picture = await player.snapshot();
    const link = await sharedLink(player.figure);
    const byLink = {
      own: () => page.goto(link),
      written: () => visit(page, `${figure.path}?step=2&view=${view}#${figure.id}`),
    };
    for (const [name, follow] of Object.entries(byLink)) {
      // Leaving first makes each link a fresh load, whatever the address bar now holds.
      await page.goto('about:blank');
      await follow();
      await expect(player.figure).toBeInViewport();
      await wake(player.root);
      expect(await player.snapshot(), `${view}, by the ${name} link`).toEqual(picture);
    }
  }
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('waits for Play, holds on Pause and stops at the end', async ({ page }) => {
    await page.clock.install();
    const player = await Player.open(page, figure);
    const last = await player.stepCount();
    const stepAfter = async (time: number) => {
      await page.clock.runFor(time);
      return (await player.position()).step;
    };
    expect(await stepAfter(LONG_WAIT), 'the step when left alone').toBe(1);

    await player.button('Play').click();
    await player.button('Pause').click();
    const paused = await stepAfter(0);
    expect(await stepAfter(LONG_WAIT), 'the step while paused').toBe(paused);

    await player.button('Play').click();
    await expect.poll(() => stepAfter(5000), { intervals: [0], timeout: 120_000 }).toBe(last);
    expect(await stepAfter(LONG_WAIT), 'the step after the end').toBe(last);
    await expect(player.button('Play')).toBeVisible();
  });
});
