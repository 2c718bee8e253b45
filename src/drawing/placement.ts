/** Positions labels one by one, each at whichever of its possible spots overlaps the least. */
import { least } from 'd3-array';
import type { Box, Point } from './marks.ts';

export interface LabelRequest {
  width: number;
  height: number;
  /** Possible centres, best first. */
  spots: Point[];
  /** Left out if it has no clear spot. */
  optional?: boolean;
}

/** Overlapping an obstacle costs 1. A label or the edge costs far more, and a line far less. */
const COLLISION = 1000;
const CROSSING = 0.01;

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function contains(outer: Box, { x, y, width, height }: Box): boolean {
  return (
    x >= outer.x &&
    y >= outer.y &&
    x + width <= outer.x + outer.width &&
    y + height <= outer.y + outer.height
  );
}

export function placeLabels<R extends LabelRequest>(
  requests: readonly R[],
  obstacles: readonly Box[],
  bounds: Box,
  lines: readonly Box[] = [],
): (R & { at: Point })[] {
  const taken: Box[] = [];
  return requests.flatMap((request) => {
    const { width, height, spots, optional } = request;
    const candidates = spots.map((at) => {
      const box = { x: at.x - width / 2 - 2, y: at.y - height / 2, width: width + 4, height };
      const hits = (others: readonly Box[]): number =>
        others.filter((other) => overlaps(box, other)).length;
      const collisions = hits(taken) + Number(!contains(bounds, box));
      return { at, box, cost: collisions * COLLISION + hits(obstacles) + hits(lines) * CROSSING };
    });
    const best = least(candidates, ({ cost }) => cost);
    if (!best || (optional && best.cost >= 1)) return [];
    taken.push(best.box);
    return { ...request, at: best.at };
  });
}
