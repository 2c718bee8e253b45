import { diffChars } from 'diff';
import { least, sum } from 'd3-array';

/** The name that `typed` is a slip of the fingers from, if any is. */
export function nearest(typed: string, names: string[]): string | undefined {
  const distance = (name: string): number =>
    sum(diffChars(typed, name), ({ added, removed, count }) => (added || removed ? count : 0));
  const best = least(names, distance);
  return best && distance(best) <= Math.min(2, best.length / 2) ? best : undefined;
}
