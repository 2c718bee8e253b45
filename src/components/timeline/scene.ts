import type { Cast, Chart, Report } from './chart/types.ts';
import type { Listings } from './picture/slice.ts';

export interface Run {
  chart: Chart;
  /** How many events each step shows. */
  stops: number[];
  cast: Cast;
  /** A run that is only told has no code. */
  listings?: Listings;
  /** The run at each position of the handle, if this view has one. */
  orders?: Chart[];
}

export interface TimelineData {
  runs: Run[];
  /** `compileLesson` adds it, if a stack figure shows the crash. */
  report?: Report;
  /** Its author wrote the order down, and no model ran it. */
  told?: true;
}
