import { itemAt, NARROW_HEIGHT, type Layout, type Viewport } from '../../drawing/picture.ts';
import { isUsed } from './chart/cast.ts';
import { drawRun } from './picture/draw.ts';
import { capped, type Caps } from './picture/moment.ts';
import { narrowHeight } from './picture/narrow.ts';
import { leastHeight } from './picture/wide-plan.ts';
import type { Run, TimelineData } from './scene.ts';

/** Stacks are folded further to keep a picture under this height, and it is never under the other. */
const TALLEST = 470;
const SHORTEST = 250;
/** How much more than its least height an event gets, where a phone has it to spare. */
const ROOMIER = 16;
const LOOSEST: Caps = [5, 3, 3];
const TIGHTEST: Caps = [2, 1, 0];
const CAPS: Caps[] = [LOOSEST, [4, 2, 2], [3, 1, 1]];

function wideHeight(runs: readonly Run[], caps: Caps): number {
  const heights = runs.map(({ cast, chart }) => leastHeight(capped(cast, caps), chart.rows.length));
  return Math.max(SHORTEST, ...heights);
}

/** The picture's height, and the most calls that a lane may show at that height. */
function sizeOf(
  runs: readonly Run[],
  { chart, listings }: Run,
  viewport: Viewport,
): [number, Caps] {
  if (viewport.mode === 'narrow') {
    const whole = narrowHeight(chart.events.length, chart.rows.length, Boolean(listings));
    // A run that is only told has no other view to match, and may be only a few rows long.
    const roomy = listings ? Infinity : whole + ROOMIER * chart.events.length;
    return [Math.max(Math.min(NARROW_HEIGHT, roomy), viewport.still ? whole : 0), LOOSEST];
  }
  const target = viewport.mode === 'slide' ? viewport.targetHeight : TALLEST;
  const caps = CAPS.find((each) => wideHeight(runs, each) <= target) ?? TIGHTEST;
  const least = wideHeight(runs, caps);
  return [Math.max(least, Math.min(least + 30, target)), caps];
}

export const layout: Layout<TimelineData> = ({ runs, report }, { view, step, order }, viewport) => {
  const run = itemAt(runs, view, 'run');
  const { stops, listings } = run;
  const [height, caps] = sizeOf(runs, run, viewport);
  const dragged = order === undefined ? undefined : itemAt(run.orders ?? [], order, 'order');
  const shown = dragged?.events.length ?? stops[step] ?? 0;
  const shownBefore = dragged ? shown : (stops[step - 1] ?? 0);
  const chart = dragged ?? run.chart;
  const cast = capped(run.cast, caps).filter(({ lane }) => isUsed(chart, lane));
  return drawRun({ chart, cast, shown, shownBefore, listings, report }, viewport, height);
};
