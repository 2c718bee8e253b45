/** The way that each arrow takes, as one curve or a few in a row. */
import { range } from 'd3-array';
import { bow, sweep } from '../../drawing/curve.ts';
import type { Box, Curve, Point } from '../../drawing/marks.ts';
import { itemAt } from '../../drawing/picture.ts';
import { STANDING, type Plan } from './plan.ts';
import type { WaitArrow, WaitsData } from './scene.ts';

/** Between two arrows that pass under the columns. */
const CHANNEL = 10;
const LOOP = 24;

/** Arrows between columns that are not neighbours. Each has a channel of its own. */
export function detours({ arrows }: WaitsData): WaitArrow[] {
  return arrows.filter(({ from, to }) => Math.abs(from - to) > 1);
}

function boxOf({ blocks, head }: Plan, column: number, key: string | null): Box {
  const { box, rows } = itemAt(blocks, column, 'column');
  return rows.find((row) => row.key === key)?.box ?? { ...box, height: head };
}

/** `side` is 1 for the right edge and -1 for the left. */
function edgeOf({ x, y, width, height }: Box, side: number, clear = 0): Point {
  return { x: x + (side > 0 ? width : 0) + side * clear, y: y + height / 2 };
}

/** How low an arrow runs to pass the columns between its ends. A circle's shading reaches the foot. */
export function channelOf(data: WaitsData, plan: Plan, arrow: WaitArrow): number {
  const passed = range(Math.min(arrow.from, arrow.to) + 1, Math.max(arrow.from, arrow.to));
  const bottoms = passed.map((column) => {
    const { y, height } = itemAt(plan.blocks, column, 'column').box;
    return data.circles.flat().includes(column) ? plan.foot : y + height;
  });
  return Math.max(...bottoms) + STANDING + (detours(data).indexOf(arrow) + 1) * CHANNEL;
}

export function routeOf(data: WaitsData, plan: Plan, arrow: WaitArrow): Curve[] {
  const start = boxOf(plan, arrow.from, data.columns[arrow.from]?.waitsAt ?? null);
  const end = boxOf(plan, arrow.to, arrow.row);
  const span = arrow.to - arrow.from;
  const way = span < 0 ? -1 : 1;
  // In a list, arrows go down on the right and up on the left, so a circle looks like one.
  if (!plan.across || span === 0) {
    const reach = plan.across ? LOOP : Math.min(32, 16 + 7 * Math.abs(span));
    return [bow(edgeOf(start, way), edgeOf(end, way, 2), way * reach)];
  }
  const [from, to] = [edgeOf(start, way), edgeOf(end, -way, 2)];
  if (Math.abs(span) === 1) return [sweep(from, to)];
  const y = channelOf(data, plan, arrow);
  const down = { x: edgeOf(boxOf(plan, arrow.from + way, null), -way).x, y };
  const up = { x: edgeOf(boxOf(plan, arrow.to - way, null), way).x, y };
  return [sweep(from, down), sweep(down, up), sweep(up, to)];
}
