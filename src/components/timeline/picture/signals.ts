/** Draws what passes between events: messages, timers, frozen lanes and windows. */
import { range } from 'd3-array';
import { arrow } from '../../../drawing/arrow.ts';
import { between, straight } from '../../../drawing/curve.ts';
import { actorHue } from '../../../drawing/hues.ts';
import { moving, path, rect, round, text, type Box, type Point } from '../../../drawing/marks.ts';
import { overlaps, placeLabels } from '../../../drawing/placement.ts';
import { fits, textWidth } from '../../../drawing/text.ts';
import type { Band, Message } from '../chart/types.ts';
import { changeNotes, patched } from './objects.ts';
import { extentOf, SMALL, stackAt, sweep, WORDS, type Drawing, type Layers } from './plan.ts';

/** The room at the foot for the word that ends at "now". */
const OUTCOME_ROOM = 150;
export const WINDOW = { ...WORDS, bold: true, fill: 'time' } as const;

export function windowMarks(drawing: Drawing): Layers {
  const { chart, plan, shown } = drawing;
  const windows = chart.bands.filter(({ lane }) => lane === null);
  const past = windows.map((band, index) =>
    rect(`window-${index}`, plan.box(extentOf(drawing, band), plan.across), { fill: 'time-wash' }),
  );
  // One label serves all that follow it, and only the latest is sure of its room.
  const latest = windows.findLast(({ from }) => from < shown);
  if (!latest || !plan.wide) return { past, over: [] };
  const [from] = extentOf(drawing, latest);
  const width = textWidth(latest.label, WINDOW);
  const first = Math.min(from + 7, plan.along[1] - width) + width / 2;
  // A label of two lines may rise into the top row, so there are other spots, and last the foot.
  const shifts = [...range(0, 120, 12), ...range(-12, -360, -12)];
  const spots = shifts.map((shift) => ({ x: first + shift, y: plan.across[0] + 9 }));
  spots.push({ x: plan.nowAt(shown) - OUTCOME_ROOM - width / 2, y: plan.across[1] + 9 });
  const bars = plan.events.map(({ box }) => box);
  const bounds = plan.box([0, plan.along[1] + 4], [0, plan.across[1] + 20]);
  const over = placeLabels([{ width, height: 12, spots }], bars, bounds).map(({ at }) =>
    moving(
      text('window-label', at, latest.label, { ...WINDOW, anchor: 'middle' }),
      sweep(drawing, from),
    ),
  );
  return { past, over };
}

/** The hatching of each frozen lane, on top of the calls that it is frozen in, and its label's room. */
function frozenBars(drawing: Drawing): { band: Band; box: Box; label: Box }[] {
  const { chart, plan } = drawing;
  return chart.bands.flatMap((band) => {
    const { lane, from } = band;
    if (lane === null) return [];
    const under = stackAt(plan.calls, lane, from).filter((call) => call.open || call.to > from);
    const own = chart.events[from]?.lane === lane ? plan.events[from]?.box : undefined;
    const [begins, ends] = extentOf(drawing, band);
    const start = own ? (plan.wide ? own.x + own.width + 2 : own.y + own.height) : begins;
    const box = plan.box([start, Math.max(start, ends)], plan.level(lane, under.length));
    // On a phone the label takes the row of the next event, which another lane makes.
    const middle = plan.wide ? box.y + box.height / 2 : plan.timeOf(from + 1);
    const width = textWidth(band.label, WORDS);
    return {
      band,
      box,
      label: { x: box.x + (plan.wide ? 8 : 4), y: middle - 7, width, height: 14 },
    };
  });
}

export function frozenMarks(drawing: Drawing): Layers {
  const { plan, shown } = drawing;
  const bars = frozenBars(drawing);
  const taken = [...plan.events, ...changeNotes(drawing)];
  const past = bars.map(({ box }, index) => rect(`frozen-${index}`, box, { rx: 3, fill: 'hatch' }));
  const over = bars.flatMap(({ band, box, label }, index) => {
    const isInside = plan.wide
      ? band.from < shown && label.x + label.width <= box.x + box.width
      : band.from + 1 < Math.min(shown, band.to ?? shown);
    if (!isInside || taken.some((other) => overlaps(other.box, label))) return [];
    const at = { x: label.x, y: label.y + label.height / 2 };
    const mark = patched(`frozen-${index}-label`, at, band.label, { ...WORDS, fill: 'muted' });
    return moving(mark, sweep(drawing, plan.wide ? at.x : at.y));
  });
  return { past, over };
}

/** A timer is a wedge, which has drained to nothing when it fires. */
export function timerMarks(drawing: Drawing): Layers {
  const { chart, plan, shown } = drawing;
  const layers: Layers = { past: [], over: [] };
  chart.waits.forEach((wait, index) => {
    const [from, to] = extentOf(drawing, wait);
    const [top, foot] = plan.timer(wait.lane);
    const left = wait.fired ? foot : (top + foot) / 2;
    const corners = [
      [from, top],
      [to, left],
      [to, foot],
      [from, foot],
    ] as const;
    const points = corners.map(([time, across]) => plan.point(time, across));
    const wedge = `M${points.map(({ x, y }) => `${round(x)},${round(y)}`).join('L')}Z`;
    layers.past.push(path(`timer-${index}`, wedge, { fill: 'time-bar', 'fill-opacity': 0.35 }));
    if (wait.from >= shown) return;
    const box = plan.box([from, to], [top, foot]);
    const style = { ...SMALL, fill: 'time', anchor: 'end' } as const;
    const at = { x: to - 4, y: (top + foot) / 2 - 1 };
    const marks = [rect(`timer-${index}-span`, box, { rx: 2, stroke: 'time-bar' })];
    const shares = chart.waits.some(
      (other, order) =>
        order < index && other.lane === wait.lane && (other.to ?? Infinity) > wait.from,
    );
    // A timer's label says what its expiry means, which is untrue of one that was stopped.
    const wasStopped = wait.to !== null && !wait.fired;
    if (plan.wide && !shares && !wasStopped && fits(wait.label, to - from - 8, style))
      marks.push(text(`timer-${index}-label`, at, wait.label, style));
    layers.over.push(...marks.map((mark) => moving(mark, sweep(drawing, from))));
  });
  return layers;
}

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
  const past = flights.flatMap(({ key, message, from, to, hue }) => {
    const { takenAt, lost } = message;
    const lands = takenAt !== null && takenAt < shown ? takenAt : message.from + 1;
    const { during } = sweep(drawing, plan.timeOf(message.from), plan.timeOf(lands));
    return arrow(key, straight(from, to), { colour: hue, lost, during });
  });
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
      sweep(drawing, plan.timeOf(message.from)),
    ),
  );
  return { past, over };
}
