/** Carries a margin's shape from the lines that showed it to the lines around them. */
import type { Draft } from './draft.ts';
import type { Shape } from './shape.ts';

/** Lines from `first` to `last` that showed margins of one shape, with no other shape between. */
export interface Run {
  shape: Shape;
  first: number;
  last: number;
}

/** A margin with no clock could be content elsewhere, so it stops after this many lines lack it. */
const MOST_MISSES = 3;

export function addToRuns(runs: Run[], shape: Shape | null, index: number): void {
  if (!shape) return;
  const run = runs.at(-1);
  if (run?.shape === shape && (shape.hasClock || index - run.last <= MOST_MISSES)) run.last = index;
  else runs.push({ shape, first: index, last: index });
}

/** Offers each shape to the lines in and around its run, once. The nearer run has the first try. */
export function spread(
  lines: Draft[],
  runs: Run[],
  claim: (line: Draft, shape: Shape) => boolean,
): void {
  const isClaimed = new Uint8Array(lines.length);
  const walk = (shape: Shape, from: number, to: number, step: number): void => {
    let misses = 0;
    for (let at = from; step * (to - at) >= 0; at += step) {
      if (!shape.hasClock && misses >= MOST_MISSES) return;
      const line = lines[at];
      if (!line || isClaimed[at]) continue;
      isClaimed[at] = Number(claim(line, shape));
      misses = isClaimed[at] ? 0 : misses + 1;
    }
  };
  for (const reach of [0.5, 1]) {
    runs.forEach(({ shape, first, last }, index) => {
      const [above, below] = [runs[index - 1]?.last, runs[index + 1]?.first];
      const top = above === undefined ? 0 : first - (first - above - 1) * reach;
      const bottom = below === undefined ? lines.length : last + (below - last - 1) * reach;
      walk(shape, first, Math.max(last, bottom), 1);
      walk(shape, first - 1, top, -1);
    });
  }
}
