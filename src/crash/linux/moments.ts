/** Tells whether two lines of a log were printed together. */
import type { LogRow } from './row.ts';

/** After this many lines that are not the report's own, the log has gone on to other things. */
export const LONGEST_GAP = 150;
/** The kernel prints a report at once. Even a slow console leaves no pause this long in it. */
export const LONGEST_PAUSE = 20;

const TIME_OF_DAY = /(\d\d?):(\d\d):(\d\d)/;
const DAY = 86_400;

type Moment = Pick<LogRow, 'number' | 'time'>;

/** Seconds from one time to another, as far as the time of day shows. NaN where there is none. */
export function secondsBetween(from: string | null, to: string | null): number {
  const [start, end] = [from, to].map((time) => {
    const parts = TIME_OF_DAY.exec(time ?? '')?.slice(1);
    return parts?.reduce((total, part) => total * 60 + Number(part), 0) ?? NaN;
  });
  const byClock = (((end ?? NaN) - (start ?? NaN) + DAY * 1.5) % DAY) - DAY / 2;
  return Number.isNaN(byClock) ? Number(to ?? NaN) - Number(from ?? NaN) : byClock;
}

export function followsAtOnce(last: Moment, next: Moment): boolean {
  const pause = Math.abs(secondsBetween(last.time, next.time));
  return Number.isNaN(pause) ? next.number - last.number <= LONGEST_GAP : pause <= LONGEST_PAUSE;
}
