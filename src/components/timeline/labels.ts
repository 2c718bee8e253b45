/** Places every label of a whole run once, so that none moves as the run plays. */
import { range } from 'd3-array';
import { between } from '../../drawing/curve.ts';
import type { Box, Point, TextStyle } from '../../drawing/marks.ts';
import { placeLabels, type LabelRequest } from '../../drawing/placement.ts';
import { textWidth } from '../../drawing/text.ts';
import { LABEL, nowAt, pointOnLane, timeOf, type Axes } from './axes.ts';
import { flightOf } from './flight.ts';
import type { Chart, Span } from './scene.ts';

interface PlacedLabel {
  key: string;
  words: string;
  style: TextStyle;
  /** Its centre. */
  at: Point;
  /** It appears with this event. */
  event: number;
}

type Wanted = Omit<PlacedLabel, 'at'> & LabelRequest;

const SMALL = { size: 13 };

/** Spots beside a lane at one moment, best first. */
function beside(axes: Axes, time: number, lane: number, width: number, gap: number): Point[] {
  const { x, y } = pointOnLane(axes, time, lane);
  if (axes.wide) {
    const aside = width / 2 + 2;
    return [0, -aside, aside].flatMap((dx) =>
      [-1, 1].map((side) => ({ x: x + dx, y: y + side * (gap + 7) })),
    );
  }
  const sides = lane < axes.lanes.length / 2 ? [1, -1] : [-1, 1];
  const level = sides.map((side) => ({ x: x + side * (gap + width / 2), y }));
  const nudged = [-8, 8].flatMap((dy) => level.map((spot) => ({ ...spot, y: y + dy })));
  return [...level, ...nudged, { x, y: y - 17 }];
}

/** Spots on both sides of an arrow, best first. The more it slants, the further off they are. */
function besideArrow({ wide }: Axes, from: Point, to: Point, width: number): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const slant = Math.abs(wide ? (8 * dx) / dy : ((width / 2) * dy) / dx);
  return [0.6, 0.75, 0.5, 0.35].flatMap((part) => {
    const { x, y } = between(from, to, part);
    return [1, -1].map((side) =>
      wide ? { x: x + side * (width / 2 + slant + 5), y } : { x, y: y - side * (slant + 10) },
    );
  });
}

function wanted(
  key: string,
  words: string,
  style: TextStyle,
  event: number,
  spots: (width: number) => Point[],
): Wanted {
  const width = textWidth(words, style);
  const optional = !/^(event|band)/.test(key);
  return { key, words, style, event, width, height: style.size + 1, spots: spots(width), optional };
}

function endOf(axes: Axes, { to }: Span): number {
  return to === null ? nowAt(axes, axes.times.length) : timeOf(axes, to);
}

/** The times at these fractions of a span's length. */
function within(axes: Axes, span: Span, parts: number[]): number[] {
  const from = timeOf(axes, span.from);
  return parts.map((part) => from + (endOf(axes, span) - from) * part);
}

/** Moves the spots that stick out of the picture back into it, and ranks them last. */
function keptInside(label: Wanted, bounds: Box): Wanted {
  const clamp = (at: number, reach: number, from: number, available: number): number =>
    Math.max(from + reach, Math.min(at, from + available - reach));
  const inside: Point[] = [];
  const moved: Point[] = [];
  for (const spot of label.spots) {
    const x = clamp(spot.x, label.width / 2 + 3, bounds.x, bounds.width);
    const y = clamp(spot.y, label.height / 2 + 1, bounds.y, bounds.height);
    (x === spot.x && y === spot.y ? inside : moved).push({ x, y });
  }
  return { ...label, spots: [...inside, ...moved] };
}

function requests(chart: Chart, axes: Axes, bounds: Box): Wanted[] {
  const events = chart.events.map(({ lane, label, tone }, index) => {
    const style: TextStyle = { ...LABEL, bold: Boolean(tone), fill: tone ? 'fault' : 'ink' };
    return wanted(`event-${index}`, label, style, index, (width) =>
      beside(axes, timeOf(axes, index), lane, width, 13),
    );
  });
  const bands = chart.bands.map((band, index) => {
    const { lane } = band;
    const from = timeOf(axes, band.from);
    const isWindow = lane === null;
    const style: TextStyle = { ...SMALL, fill: isWindow ? 'time' : 'muted', bold: isWindow };
    return wanted(`band-${index}`, band.label, style, band.from, (width) => {
      if (isWindow && axes.wide)
        return [1, -1].map((side) => ({ x: from + side * (6 + width / 2), y: axes.plot.y - 10 }));
      const early = range(8).map(
        (step) => from + (axes.wide ? width / 2 + 14 + step * 30 : 18 + step * 14),
      );
      const lanes = isWindow ? range(axes.lanes.length).reverse() : [lane];
      return early.flatMap((time) =>
        lanes.flatMap((each) => beside(axes, time, each, width, 14).slice(0, 2).reverse()),
      );
    });
  });
  const waits = chart.waits.flatMap((wait, index) =>
    wait.to !== null && !wait.fired
      ? []
      : wanted(`wait-${index}`, wait.label, { ...SMALL, fill: 'time' }, wait.from, (width) =>
          within(axes, wait, [0.55, 0.7, 0.35]).flatMap((time) =>
            beside(axes, time, wait.lane, width, 9).slice(0, 2),
          ),
        ),
  );
  const messages = chart.messages.map((message, index) => {
    const { from, to, hue } = flightOf(chart, axes, message);
    const words = message.lost ? `${message.label} lost` : message.label;
    return wanted(`message-${index}`, words, { ...SMALL, fill: hue }, message.from, (width) =>
      besideArrow(axes, from, to, width),
    );
  });
  return [...events, ...bands.map((band) => keptInside(band, bounds)), ...waits, ...messages];
}

function obstacles(chart: Chart, axes: Axes): Box[] {
  const around = ({ x, y }: Point, reach: number): Box => ({
    x: x - reach,
    y: y - reach,
    width: 2 * reach,
    height: 2 * reach,
  });
  const dots = chart.events.map(({ lane }, index) =>
    around(pointOnLane(axes, timeOf(axes, index), lane), 8),
  );
  const arrows = chart.messages.flatMap((message) => {
    const { from, to } = flightOf(chart, axes, message);
    return [around(to, 6), ...range(24).map((index) => around(between(from, to, index / 24), 2))];
  });
  const bars = [...chart.waits, ...chart.bands].flatMap((span) =>
    span.lane === null
      ? []
      : axes.strip(timeOf(axes, span.from), endOf(axes, span), axes.lanes[span.lane] ?? 0, 10),
  );
  return [...dots, ...arrows, ...bars];
}

export function labelsFor(chart: Chart, axes: Axes): PlacedLabel[] {
  const { x, y, width, height } = axes.plot;
  const now = nowAt(axes, axes.times.length);
  const length = Math.max(0, now - axes.end);
  // On a phone the word for the outcome lies across the lanes, at "now".
  const foot = chart.outcome ? now - 7 : Math.max(now + 8, axes.end);
  const bounds = axes.wide
    ? { x: x - 12, y: 0, width: width + 32 + length, height: height + y }
    : { x, y, width, height: foot - y };
  return placeLabels(requests(chart, axes, bounds), obstacles(chart, axes), bounds);
}
