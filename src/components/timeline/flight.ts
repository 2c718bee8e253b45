import { between } from '../../drawing/curve.ts';
import type { Point } from '../../drawing/marks.ts';
import { nowAt, timeOf, type Axes } from './axes.ts';
import type { Chart, Message } from './scene.ts';

export interface Flight {
  from: Point;
  to: Point;
  /** When it lands, on the time axis. */
  lands: number;
}

/** A message lands on the event that takes it if that comes next; otherwise it just arrives. */
export function flightOf(chart: Chart, axes: Axes, message: Message): Flight {
  const sent = timeOf(axes, message.from);
  const soon = Math.min(nowAt(axes, message.from + 1), sent + (axes.wide ? 44 : 22));
  const lands = message.takenAt === message.from + 1 ? timeOf(axes, message.takenAt) : soon;
  const from = axes.point(sent, axes.lanes[chart.events[message.from]?.lane ?? 0] ?? 0);
  const to = axes.point(lands, axes.lanes[message.lane] ?? 0);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const short = message.lost ? 19 : 10;
  return { from: between(from, to, 9 / length), to: between(from, to, 1 - short / length), lands };
}
