import type { Cast, Chart, Report } from '../chart/types.ts';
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

/** The cast with no stack taller than `most` calls. The failing lane may have two more. */
export function capped(cast: Cast, most: number): Cast {
  return cast.map((part) => ({
    ...part,
    calls: Math.min(part.calls, part === cast.at(-1) ? most + 2 : most),
  }));
}
