import type { Cast, Chart, Report } from '../chart/types.ts';
import { partThatFits } from './excerpt.ts';
import type { Drawing, Plan } from './plan.ts';
import type { Resting } from './resting.ts';
import type { Listings } from './slice.ts';

/** A run after `shown` of its events, moving on from `shownBefore`. */
export interface Moment {
  chart: Chart;
  cast: Cast;
  shown: number;
  shownBefore: number;
  /** Without the code, the chart has the picture to itself. */
  listings?: Listings;
  report?: Report;
  /** Given for a run that the reader is making. More may follow, so it is not stretched to fit. */
  resting?: Resting[];
}

/** Lays out as much of a moment's run as `fits`. `skipped` counts the early events left out. */
export function drawingOf(
  moment: Moment,
  fits: (chart: Chart) => boolean,
  planOf: (chart: Chart, growing: boolean) => Plan,
): Drawing & { skipped: number } {
  const { chart, skipped } = partThatFits(moment.chart, moment.shown, fits);
  const growing = moment.resting !== undefined;
  return {
    ...moment,
    chart,
    skipped,
    plan: planOf(chart, growing),
    onlyGrows: growing && skipped === 0,
    shown: moment.shown - skipped,
    shownBefore: Math.max(0, moment.shownBefore - skipped),
  };
}

/** The most calls that a lane may show: the last lane, the one before it, and each of the others. */
export type Caps = readonly [number, number, number];

export function capped(cast: Cast, caps: Caps): Cast {
  return cast.map((part, index) => ({
    ...part,
    calls: Math.min(part.calls, caps[cast.length - 1 - index] ?? caps[2]),
  }));
}
