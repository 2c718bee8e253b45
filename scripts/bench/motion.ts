import type { Page } from '@playwright/test';
import type { Point } from '../../src/drawing/marks.ts';
import { discoverFigures, oneOfEachKind, type SiteFigure } from '../../tests/support/discover.ts';
import { Player } from '../../tests/support/player.ts';
import { Playground } from '../../tests/support/playground.ts';
import { onSite } from '../served.ts';
import { note, type Row } from './table.ts';

const SLOW_FRAME = 20;
const SLOW_SHARE = 0.05;
const SLOW_CLICK = 100;

/** Milliseconds. */
interface Timings {
  frames: number[];
  clicks: number[];
}

/** Runs in the page, and goes on filling in what it returns. */
function startTiming(): Timings {
  const timings: Timings = { frames: [], clicks: [] };
  const stages = [...document.querySelectorAll('.stage')];
  let last = 0;
  const onFrame = (now: number): void => {
    if (last) timings.frames.push(now - last);
    last = stages.some((stage) => stage.hasAttribute('data-moving')) ? now : 0;
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries())
      if (name === 'click') timings.clicks.push(duration);
  }).observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);
  return timings;
}

/** Runs in the page. Where to click, once the control is there and nothing moves. */
async function aimAt(selector: string): Promise<Point | null> {
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 200));
  do await pause();
  while (document.querySelector('[data-moving]'));
  const control = document.querySelector(`${selector}:not([aria-disabled="true"])`);
  if (!control) return null;
  control.scrollIntoView({ block: 'nearest' });
  await pause();
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Playwright's own clicks and waits search the page on the very thread that is being timed. */
async function click(page: Page, selector: string): Promise<boolean> {
  const point = await page.evaluate(aimAt, selector);
  if (point) await page.mouse.click(point.x, point.y);
  return point !== null;
}

async function clickThrough(page: Page, { id, stepped }: SiteFigure): Promise<void> {
  const press = (control: string): Promise<boolean> =>
    click(page, `[data-figure="${id}"] ${control}`);
  if (stepped) while (await press('[data-action="next"]'));
  else
    while (await click(page, `[data-figure="${id}"][data-outcome="running"] [data-action="hint"]`))
      await press('[data-hinted]');
}

async function timingsOf(page: Page, figure: SiteFigure): Promise<Timings> {
  await (figure.stepped ? Player : Playground).open(page, figure);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const timings = await page.evaluateHandle(startTiming);
  await clickThrough(page, figure);
  return timings.jsonValue();
}

function slowShare(frames: number[]): number {
  return frames.filter((time) => time > SLOW_FRAME).length / Math.max(1, frames.length);
}

export function benchMotion(): Promise<Row[]> {
  const figures = discoverFigures().filter(
    ({ path, stepped, kind }) => path.startsWith('/cases/') && (stepped || kind === 'playground'),
  );
  return onSite(async (open) => {
    const all: Timings = { frames: [], clicks: [] };
    for (const figure of oneOfEachKind(figures)) {
      await using page = await open();
      const { frames, clicks } = await timingsOf(page, figure);
      const share = (100 * slowShare(frames)).toFixed(1);
      note(`${figure.kind}: ${share}% of ${frames.length} frames; clicks ${clicks.join(', ')} ms`);
      all.frames.push(...frames);
      all.clicks.push(...clicks);
    }
    if (all.frames.length === 0) throw new Error('No figure moved, so nothing was measured.');
    const [share, click] = [slowShare(all.frames), Math.max(16, ...all.clicks)];
    return [
      {
        measure: `Frames over ${SLOW_FRAME} ms while animating, at 4x throttle`,
        target: `under ${100 * SLOW_SHARE}%`,
        measured: `${(100 * share).toFixed(1)}%`,
        holds: share < SLOW_SHARE,
      },
      {
        measure: 'Slowest click to next paint, at 4x throttle',
        target: `under ${SLOW_CLICK} ms`,
        measured: `${click} ms`,
        holds: click < SLOW_CLICK,
      },
    ];
  });
}
