/** Gives each label, in turn, the clearest of the spots that it would accept. */
import type { Box, Point } from './marks.ts';

export interface Request {
  width: number;
  height: number;
  /** Possible centres, best first. */
  spots: Point[];
  /** Left out if it has no clear spot. */
  optional?: boolean;
}

/** A halo keeps a label readable over a line, but nothing saves it from another label. */
const COLLISION = 1000;
const MOST_CROSSINGS = 2;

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

export function place<R extends Request>(
  requests: readonly R[],
  obstacles: readonly Box[],
  bounds: Box,
): (R & { at: Point })[] {
  const taken: Box[] = [];
  return requests.flatMap((request) => {
    const { width, height, spots, optional } = request;
    const [best] = spots
      .map((at) => {
        const box = { x: at.x - width / 2 - 2, y: at.y - height / 2, width: width + 4, height };
        const collisions =
          taken.filter((other) => overlaps(box, other)).length + Number(!contains(bounds, box));
        return {
          at,
          box,
          cost: collisions * COLLISION + obstacles.filter((other) => overlaps(box, other)).length,
        };
      })
      .sort((a, b) => a.cost - b.cost);
    if (!best || (optional && best.cost > MOST_CROSSINGS)) return [];
    taken.push(best.box);
    return { ...request, at: best.at };
  });
}
