// Marks travel as Web Animations, and must be wherever their attributes would have put them.
import type { Locator, Page } from '@playwright/test';
import { installClock } from '../scripts/clock.ts';
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'no-preference' });

/** Stops the clock once the frames have settled, as the arrow and the address are about to set off. */
async function unwindOneFrame(page: Page): Promise<Player> {
  await installClock(page);
  const player = await Player.open(page, { path: '/cases/ipoib-timeout/', id: 'stack' });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await player.press('Next');
  await page.clock.runFor(600);
  return player;
}

function centreOf(mark: Locator) {
  return mark.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

/** How much of a path can be hit, which is as much as is not clipped away. */
function shareShown(path: SVGPathElement): number {
  const points = Array.from({ length: 20 }, (_, index) =>
    path.getPointAtLength((path.getTotalLength() * (index + 0.5)) / 20),
  );
  const hits = points
    .map((point) => point.matrixTransform(path.getScreenCTM() ?? undefined))
    .filter(({ x, y }) => document.elementsFromPoint(x, y).includes(path));
  return hits.length / points.length;
}

const AGENTS = { 'in a box of its own': undefined, 'by itself, outside Chromium': 'Gecko' };

for (const [how, userAgent] of Object.entries(AGENTS)) {
  test.describe(`a mark that travels ${how}`, () => {
    test.use({ userAgent });

    test('needs no change to the picture on the way', async ({ page }) => {
      const { picture } = await unwindOneFrame(page);
      const address = picture.locator('[data-key="address-1"]');
      const [markup, start] = [await picture.innerHTML(), await centreOf(address)];
      await page.clock.runFor(400);
      expect((await centreOf(address)).y).toBeGreaterThan(start.y + 40);
      expect(await picture.innerHTML()).toBe(markup);
    });

    test('turns back from where it has got to', async ({ page }) => {
      const player = await unwindOneFrame(page);
      const address = player.picture.locator('[data-key="address-1"]');
      await page.clock.runFor(200);
      const before = await centreOf(address);
      await player.press('Previous');
      await page.clock.runFor(20);
      const after = await centreOf(address);
      await expect(address).toHaveAttribute('data-leaving');
      expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(20);
    });
  });
}

test("an arrow's shaft grows behind its head", async ({ page }) => {
  const { picture } = await unwindOneFrame(page);
  const shaft = picture.locator('[data-key="hop-1"]');
  expect(await shaft.evaluate(shareShown)).toBeLessThan(0.2);
  await page.clock.runFor(260);
  const halfway = await shaft.evaluate(shareShown);
  expect(halfway).toBeGreaterThan(0.3);
  expect(halfway).toBeLessThan(0.7);
  await page.clock.runFor(1000);
  expect(await shaft.evaluate(shareShown)).toBe(1);
});
