/** Where lanes and events lie. Time runs right on a wide screen and down on a narrow one. */
import { bisectRight } from 'd3-array';
import type { Box, Point } from '../../drawing/marks.ts';
import { PADDING, type Viewport } from '../../drawing/picture.ts';
import { textWidth } from '../../drawing/text.ts';
import type { Chart } from './scene.ts';

export const LABEL = { size: 14 };
export const ROW_PITCH = 27;
const WIDEST_PITCH = 120;

export interface Axes {
  wide: boolean;
  /** The part of the picture that holds the lanes. */
  plot: Box;
  /** The ends of the time axis. */
  start: number;
  end: number;
  /** Where each event lies before any scrolling. It may be past `end`. */
  times: number[];
  /** The events whose message is taken by the very next one. */
  handovers: number[];
  /** Where each lane lies, across the time axis. */
  lanes: number[];
  point(time: number, across: number): Point;
  /** A strip along the time axis. */
  strip(from: number, to: number, across: number, thickness: number): Box;
}

export interface Canvas extends Pick<Viewport, 'mode' | 'width'> {
  height: number;
  /** How many locks, objects and gauges to leave height for. */
  rows: number;
  /** More events may follow, so the run is not stretched to fill the axis. */
  growing?: boolean;
}

/** The smallest gap before each event: more where a timer runs out or a message has to cross. */
function leastGaps({ events, waits, messages }: Chart, unit: number): number[] {
  return events.map((_, index) => {
    if (waits.some(({ to, fired }) => fired && to === index)) return unit * 2.1;
    return messages.some(({ from }) => from === index - 1) ? unit * 1.35 : unit;
  });
}

/** Each event's time, such that its label clears the one `lookBack` events earlier on its lane. */
function spaced(chart: Chart, unit: number, lookBack: number): number[] {
  const half = (index: number): number =>
    textWidth(chart.events[index]?.label ?? '', { ...LABEL, bold: true }) / 2;
  const times: number[] = [];
  const seen: number[][] = chart.lanes.map(() => []);
  leastGaps(chart, unit).forEach((gap, index) => {
    const own = seen[chart.events[index]?.lane ?? 0] ?? [];
    const neighbour = lookBack > 0 ? own.at(-lookBack) : undefined;
    const clear =
      neighbour === undefined ? 0 : (times[neighbour] ?? 0) + half(neighbour) + half(index) + 10;
    times.push(index === 0 ? 0 : Math.max((times.at(-1) ?? 0) + gap, clear));
    own.push(index);
  });
  return times;
}

function timesFor(chart: Chart, available: number, { mode, growing }: Canvas): number[] {
  if (growing) return mode !== 'narrow' ? spaced(chart, 48, 1) : spaced(chart, 22, 0);
  const length = (times: number[]): number => times.at(-1) ?? 0;
  // A crowded wide run puts labels on both sides of a lane.
  const loose = mode !== 'narrow' ? spaced(chart, 40, 1) : spaced(chart, 21, 0);
  const times = mode !== 'narrow' && length(loose) > available ? spaced(chart, 28, 2) : loose;
  const stretch = Math.max(1, Math.min(available / (length(times) || 1), 3));
  return times.map((time) => time * stretch);
}

/** A narrow picture shows each lock, object or gauge as a small box, two to a row. */
export function chipRows(rows: number): number {
  return Math.ceil(rows / 2);
}

/** The height at which a narrow picture shows the whole run without scrolling. */
export function wholeHeight(chart: Chart, rows: number): number {
  return Math.ceil((spaced(chart, 21, 0).at(-1) ?? 0) + 96 + chipRows(rows) * 24);
}

function handoversIn({ messages }: Chart): number[] {
  return messages.filter(({ from, takenAt }) => takenAt === from + 1).map(({ from }) => from);
}

export function drawnLanes({ lanes, idle = [] }: Chart): number[] {
  return [...lanes.keys()].filter((lane) => !idle.includes(lane));
}

/** Each lane's index among those drawn. An idle lane shares its neighbour's. */
function laneSlots(chart: Chart): number[] {
  const drawn = drawnLanes(chart);
  return chart.lanes.map((_, lane) => Math.max(0, bisectRight(drawn, lane) - 1));
}

function wideAxes(chart: Chart, canvas: Canvas): Axes {
  const pad = PADDING.wide;
  const names = [...chart.lanes, ...chart.rows.map(({ label }) => label)];
  const start =
    pad + Math.max(80, ...names.map((name) => textWidth(name, { ...LABEL, bold: true }))) + 18;
  const end = canvas.width - pad;
  const height = canvas.height - 32 - canvas.rows * ROW_PITCH;
  const plot = { x: start, y: 22, width: end - start, height };
  const gaps = Math.max(1, drawnLanes(chart).length - 1);
  const pitch = Math.min(chart.idle?.length ? WIDEST_PITCH : Infinity, (plot.height - 68) / gaps);
  const first = plot.y + 30 + (plot.height - 68 - gaps * pitch) / 2;
  return {
    wide: true,
    handovers: handoversIn(chart),
    plot,
    start,
    end,
    times: timesFor(chart, plot.width - 125, canvas).map((time) => start + 50 + time),
    lanes: laneSlots(chart).map((slot) => first + slot * pitch),
    point: (x, y) => ({ x, y }),
    strip: (from, to, y, height) => ({ x: from, y: y - height / 2, width: to - from, height }),
  };
}

function narrowAxes(chart: Chart, canvas: Canvas): Axes {
  const [start, end] = [32, canvas.height - 8 - chipRows(canvas.rows) * 24];
  const plot = { x: 4, y: start, width: canvas.width - 8, height: end - start };
  const pitch = (canvas.width - 2 * PADDING.narrow) / Math.max(1, drawnLanes(chart).length);
  return {
    wide: false,
    handovers: handoversIn(chart),
    plot,
    start,
    end,
    times: timesFor(chart, plot.height - 56, canvas).map((time) => start + 20 + time),
    lanes: laneSlots(chart).map((slot) => PADDING.narrow + (slot + 0.5) * pitch),
    point: (y, x) => ({ x, y }),
    strip: (from, to, x, width) => ({ x: x - width / 2, y: from, width, height: to - from }),
  };
}

export function axesFor(chart: Chart, canvas: Canvas): Axes {
  return canvas.mode !== 'narrow' ? wideAxes(chart, canvas) : narrowAxes(chart, canvas);
}

export function timeOf({ times, start }: Axes, event: number): number {
  return times[event] ?? start;
}

export function pointOnLane(axes: Axes, time: number, lane: number): Point {
  return axes.point(time, axes.lanes[lane] ?? 0);
}

/** Where "now" stands once `shown` events have happened: part of the way to the next. */
export function nowAt(axes: Axes, shown: number): number {
  if (shown === 0) return axes.start + 2;
  const last = timeOf(axes, shown - 1);
  const next = axes.times[shown];
  if (next === undefined) return last + (axes.wide ? 60 : 24);
  return last + (next - last) * (axes.handovers.includes(shown - 1) ? 0.95 : 0.55);
}
