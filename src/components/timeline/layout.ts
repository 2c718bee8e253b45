import { itemAt, NARROW_HEIGHT, type Layout, type Viewport } from '../../drawing/picture.ts';
import { isUsed } from './chart/cast.ts';
import { drawRun } from './picture/draw.ts';
import { capped } from './picture/moment.ts';
import { narrowHeight } from './picture/narrow.ts';
import { leastHeight } from './picture/wide-plan.ts';
import type { Run, TimelineData } from './scene.ts';

/** Stacks are folded further to keep a picture under this height, and it is never under the other. */
const TALLEST = 470;
const SHORTEST = 250;
const CAPS = [3, 2];

function wideHeight(runs: readonly Run[], cap: number): number {
  const heights = runs.map(({ cast, chart }) => leastHeight(capped(cast, cap), chart.rows.length));
  return Math.max(SHORTEST, ...heights);
}

/** The picture's height, and the most calls that a lane may show at that height. */
function sizeOf(runs: readonly Run[], { chart }: Run, viewport: Viewport): [number, number] {
  if (viewport.mode === 'narrow') {
    const whole = narrowHeight(chart.events.length, chart.rows.length, true);
    return [Math.max(NARROW_HEIGHT, viewport.still ? whole : 0), 3];
  }
  const target = viewport.mode === 'slide' ? viewport.targetHeight : TALLEST;
  // A lane that has calls keeps at least one, however little room there is.
  const cap = CAPS.find((each) => wideHeight(runs, each) <= target) ?? 1;
  const least = wideHeight(runs, cap);
  return [Math.max(least, Math.min(least + 30, target)), cap];
}

export const layout: Layout<TimelineData> = ({ runs, report }, { view, step, order }, viewport) => {
  const run = itemAt(runs, view, 'run');
  const { stops, listings } = run;
  const [height, cap] = sizeOf(runs, run, viewport);
  const dragged = order === undefined ? undefined : itemAt(run.orders ?? [], order, 'order');
  const shown = dragged?.events.length ?? stops[step] ?? 0;
  const shownBefore = dragged ? shown : (stops[step - 1] ?? 0);
  const chart = dragged ?? run.chart;
  const cast = capped(run.cast, cap).filter(({ lane }) => isUsed(chart, lane));
  return drawRun({ chart, cast, shown, shownBefore, listings, report }, viewport, height);
};
