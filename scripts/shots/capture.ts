import type { Page } from '@playwright/test';
import type { Screen } from '../../src/audit/screens.ts';
import { figureOn, visit, wakeAll } from '../../src/audit/visit.ts';
import type { SiteFigure } from '../../tests/support/discover.ts';
import { Player } from '../../tests/support/player.ts';
import { installClock } from '../clock.ts';
import type { Shot } from './sheet.ts';

/** Shots that share sheets: one view of a figure, or the tiles of a page. */
export interface Series {
  name: string;
  shots: Shot[];
}

const TICK = 50;
const LONGEST_TRANSITION = 30_000;

export async function capturePage(page: Page, path: string, screen: Screen): Promise<Series> {
  await visit(page, path);
  await wakeAll(page);
  const count = Math.ceil(
    (await page.evaluate(() => document.documentElement.scrollHeight)) / screen.height,
  );
  const shots: Shot[] = [];
  for (let index = 0; index < count; index++) {
    const clip = { x: 0, y: index * screen.height, ...screen };
    const image = await page.screenshot({ fullPage: true, clip });
    shots.push({ label: `screen ${index + 1} of ${count}`, image });
  }
  return { name: 'page', shots };
}

export async function captureFigure(
  page: Page,
  figure: SiteFigure,
  mid: boolean,
): Promise<Series[]> {
  const shoot = async (label: string): Promise<Shot> => ({
    label,
    image: await figureOn(page, figure.id).screenshot({ animations: mid ? 'allow' : 'disabled' }),
  });
  if (!figure.stepped) {
    // The fragment opens any fold that the figure is in.
    await visit(page, `${figure.path}#${figure.id}`);
    return [{ name: figure.id, shots: [await shoot(figure.id)] }];
  }

  if (mid) {
    await installClock(page);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
  }
  const player = await Player.open(page, figure);
  const series: Series[] = [];
  for (const view of await player.views()) {
    const shots: Shot[] = [];
    for await (const { step, count, label } of player.walk(view)) {
      shots.push(await shoot(label));
      if (mid && step < count) {
        shots.push(await halfwayToNext(player, () => shoot(`halfway from ${step} to ${step + 1}`)));
      }
    }
    series.push({ name: [figure.id, view].filter(Boolean).join('.'), shots });
  }
  return series;
}

/** On a stopped clock, times the next transition, replays half of it, and then goes back. */
async function halfwayToNext(player: Player, shoot: () => Promise<Shot>): Promise<Shot> {
  const page = player.root.page();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + LONGEST_TRANSITION);
  const duration = await travel(player, 'Next');
  await travel(player, 'Previous');
  await player.press('Next');
  await page.clock.runFor(duration / 2);
  const shot = await shoot();
  await travel(player, 'Previous');
  await page.clock.resume();
  return shot;
}

/** Takes one step to its end, and returns how long that took. */
async function travel(player: Player, direction: 'Previous' | 'Next'): Promise<number> {
  await player.press(direction);
  for (let elapsed = 0; elapsed < LONGEST_TRANSITION; elapsed += TICK) {
    if (!(await player.isMoving())) return elapsed;
    await player.root.page().clock.runFor(TICK);
  }
  throw new Error(`The move to step ${(await player.position()).step} never ends.`);
}
