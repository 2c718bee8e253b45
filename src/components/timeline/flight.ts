import { between } from '../../drawing/curve.ts';
import { actorHue, type Hue } from '../../drawing/hues.ts';
import type { Point } from '../../drawing/marks.ts';
import { nowAt, pointOnLane, timeOf, type Axes } from './axes.ts';
import type { Chart, Message } from './scene.ts';

/** A message's arrow. */
interface Flight {
  from: Point;
  to: Point;
  /** When it lands, on the time axis. */
  lands: number;
  /** The sender's colour. */
  hue: Hue;
}

/** The arrow ends on the receiving event if that is the next one, or else soon after it left. */
export function flightOf(chart: Chart, axes: Axes, message: Message): Flight {
  const sent = timeOf(axes, message.from);
  const soon = Math.min(nowAt(axes, message.from + 1), sent + (axes.wide ? 44 : 22));
  const lands = message.takenAt === message.from + 1 ? timeOf(axes, message.takenAt) : soon;
  const sender = chart.events[message.from]?.lane ?? 0;
  const [start, end] = [pointOnLane(axes, sent, sender), pointOnLane(axes, lands, message.lane)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const to = between(start, end, 1 - (message.lost ? 19 : 10) / length);
  return { from: between(start, end, 9 / length), to, lands, hue: actorHue(sender) };
}
