/** Draws messages in flight, and finds their labels a clear place. */
import { range } from 'd3-array';
import { arrow } from '../../../drawing/arrow.ts';
import { between, straight } from '../../../drawing/curve.ts';
import { actorHue } from '../../../drawing/hues.ts';
import { moving, text, type Motion, type Point } from '../../../drawing/marks.ts';
import { placeLabels } from '../../../drawing/placement.ts';
import { textWidth } from '../../../drawing/text.ts';
import type { Message } from '../chart/types.ts';
import { changeNotes } from './objects.ts';
import { extentOf, SMALL, sweep, type Drawing, type Layers } from './plan.ts';
import { frozenBars } from './waiting.ts';

/** A message points at the event that takes it. Until then, it waits at the edge of that lane. */
function flightOf(drawing: Drawing, { from, lane, takenAt, lost }: Message): [Point, Point] {
  const { chart, cast, plan, shown } = drawing;
  const [sender] = plan.level(chart.events[from]?.lane ?? 0, 0);
  const [near, far] = plan.level(lane, 0);
  const start = plan.edge(from, near);
  if (takenAt !== null && takenAt < shown) return [start, plan.edge(takenAt, sender)];
  const tallest = cast.find((part) => part.lane === lane)?.calls ?? 0;
  const [top] = plan.level(lane, tallest);
  const side = sender > near ? far : plan.wide ? top : near;
  const lands = Math.min(plan.timeOf(from) + 26, plan.nowAt(from + 1) - (plan.wide ? 5 : 4));
  const end = plan.point(lands, side);
  return [
    start,
    lost ? between(start, end, 1 - 7 / Math.hypot(end.x - start.x, end.y - start.y)) : end,
  ];
}

/** A new message flies until it lands. One that has waited turns to its taker as that runs. */
function timing(drawing: Drawing, { from, takenAt }: Message): Motion {
  const { plan, shown, shownBefore } = drawing;
  const lands = plan.timeOf(takenAt !== null && takenAt < shown ? takenAt : from + 1);
  return sweep(drawing, from < shownBefore ? lands : plan.timeOf(from), lands);
}

export function messageMarks(drawing: Drawing): Layers {
  const { chart, plan, shown } = drawing;
  const sent = chart.messages.filter(({ from }) => from < shown);
  const flights = sent.map((message) => {
    const { id = '', lane = 0 } = chart.events[message.from] ?? {};
    const order = sent.filter(({ from }) => from === message.from).indexOf(message);
    const [from, to] = flightOf(drawing, message);
    const words = message.lost ? `${message.label} lost` : message.label;
    const width = textWidth(words, SMALL);
    const spots = [0.5, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88, 0.06, 0.94].flatMap((part) => {
      const { x, y } = between(from, to, part);
      const slant = plan.wide ? Math.abs((7 * (to.x - from.x)) / (to.y - from.y)) : 0;
      return [1, -1].map((side) =>
        plan.wide ? { x: x + side * (width / 2 + slant + 4), y } : { x, y: y - side * 9 },
      );
    });
    const key = `message-${id}-${order}`;
    return { key, message, from, to, words, hue: actorHue(lane), width, height: 13, spots };
  });
  const past = flights.flatMap(({ key, message, from, to, hue }) =>
    arrow(key, straight(from, to), {
      colour: hue,
      lost: message.lost,
      ...timing(drawing, message),
    }),
  );
  const bars = [
    ...[...plan.events, ...plan.calls, ...changeNotes(drawing)].map(({ box }) => box),
    ...plan.rows.map((across) => plan.box(plan.along, across)),
    ...chart.waits.map((wait) => plan.box(extentOf(drawing, wait), plan.timer(wait.lane))),
    ...frozenBars(drawing).flatMap(({ box, label }) => [box, label]),
  ];
  const pins = chart.events.flatMap((_, time) => {
    const row = plan.rows[chart.rows.findIndex(({ touches }) => touches.includes(time))];
    return row ? { from: plan.edge(time, row[0]), to: plan.point(plan.timeOf(time), row[0]) } : [];
  });
  const lines = [...flights, ...pins].flatMap(({ from, to }) =>
    range(0, 1, 0.05).map((part) => ({ ...between(from, to, part), width: 1, height: 1 })),
  );
  const requests = flights.map((flight) => ({ ...flight, optional: true }));
  const bounds = plan.box(plan.along, [plan.across[0] + (plan.wide ? 18 : 0), plan.across[1]]);
  const over = placeLabels(requests, bars, bounds, lines).map(({ key, at, words, hue, message }) =>
    moving(
      text(`${key}-label`, at, words, { ...SMALL, fill: hue, anchor: 'middle' }),
      timing(drawing, message),
    ),
  );
  return { past, over };
}
