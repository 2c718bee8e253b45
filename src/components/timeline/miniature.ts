/**
 * A run as a small picture with no words: calls, pins, messages and timers. It leaves out the
 * window and the objects' states, which would tell a reader what kind of bug to look for.
 */
import { sum } from 'd3-array';
import { pathOf } from '../../drawing/curve.ts';
import { actorHue } from '../../drawing/hues.ts';
import {
  circle,
  compact,
  line,
  path,
  rect,
  type Box,
  type Curve,
  type Mark,
} from '../../drawing/marks.ts';
import type { SizedPicture } from '../../drawing/picture.ts';
import { isUsed } from './chart/cast.ts';
import type { Cast, Chart } from './chart/types.ts';
import { burst } from './picture/pins.ts';
import { stackAt, stacked, type Stacked } from './picture/plan.ts';
import type { Run } from './scene.ts';

const [WIDTH, HEIGHT, PAD] = [240, 160, 14];
const MOST_CALLS = 3;
const MOST_ROWS = 3;
const WIDEST_PITCH = 11;
/** Between two lanes, in bars. */
const GAP = 0.6;

interface Plan {
  chart: Chart;
  calls: Stacked[];
  /** From one bar to the bar above it. */
  pitch: number;
  leftOf(event: number): number;
  middleOf(event: number): number;
  /** The middle of a bar with `level` calls under it. A timer is at level -1. */
  levelOf(lane: number, level: number): number;
  rows: { y: number; touches: number[] }[];
}

function planOf(chart: Chart, cast: Cast): Plan {
  const touched = chart.rows.filter(({ touches }) => touches.length > 0).slice(0, MOST_ROWS);
  const bars = sum(cast, ({ calls, hasTimer }) => calls + 1 + Number(hasTimer) + GAP);
  const total = bars + (touched.length > 0 ? touched.length : -GAP);
  const pitch = Math.min(WIDEST_PITCH, (HEIGHT - 2 * PAD) / total);
  const feet: number[] = [];
  let rows: Plan['rows'] = [];
  let y = (HEIGHT - total * pitch) / 2;
  for (const part of cast) {
    if (part === cast.at(-1) && touched.length > 0) {
      rows = touched.map(({ touches }, index) => ({ y: y + (index + 0.5) * pitch, touches }));
      y += (touched.length + GAP) * pitch;
    }
    y += (part.calls + 1) * pitch;
    feet[part.lane] = y;
    y += (Number(part.hasTimer) + GAP) * pitch;
  }
  const step = (WIDTH - 2 * PAD) / chart.events.length;
  const leftOf = (event: number): number => PAD + Math.max(0, event) * step;
  return {
    chart,
    calls: stacked(chart, cast),
    pitch,
    leftOf,
    middleOf: (event) => leftOf(event + 0.5) - 1,
    levelOf: (lane, level) => (feet[lane] ?? 0) - (level + 0.5) * pitch,
    rows,
  };
}

function eventY({ chart, calls, levelOf }: Plan, time: number): number {
  const lane = chart.events[time]?.lane ?? 0;
  return levelOf(lane, stackAt(calls, lane, time).length);
}

function barOf(plan: Plan, from: number, to: number, y: number, height = plan.pitch - 1.5): Box {
  const x = plan.leftOf(from);
  return { x, y: y - height / 2, width: Math.max(1, plan.leftOf(to + 1) - x - 2), height };
}

function laneMarks(plan: Plan): Mark[] {
  const { chart, calls, levelOf } = plan;
  const last = chart.events.length - 1;
  return [
    ...calls.map(({ id, lane, level, from, to, open }) =>
      rect(`call-${id}`, barOf(plan, from, open ? last : to, levelOf(lane, level)), {
        rx: 2,
        fill: actorHue(lane),
        opacity: 0.3,
      }),
    ),
    ...chart.waits.map(({ lane, from, to }, index) =>
      rect(`timer-${index}`, barOf(plan, from, to ?? last, levelOf(lane, -1), 3), {
        rx: 1.5,
        fill: 'time-bar',
      }),
    ),
  ];
}

/** The last event that goes wrong is a burst, and each of the others a solid bar. */
function eventMarks(plan: Plan): Mark[] {
  const { events } = plan.chart;
  const failing = events.findLastIndex(({ tone }) => tone);
  return events.map(({ id, lane, tone }, time) => {
    const y = eventY(plan, time);
    if (time === failing) return burst({ x: plan.middleOf(time), y });
    return rect(id, barOf(plan, time, time, y), { rx: 2, fill: tone ? 'fault' : actorHue(lane) });
  });
}

function pinMarks(plan: Plan): Mark[] {
  const { chart, rows, middleOf } = plan;
  const rails = rows.map(({ y }, row) =>
    rect(
      `row-${row}`,
      { x: PAD, y: y - 2, width: WIDTH - 2 * PAD - 2, height: 4 },
      { rx: 2, fill: 'rule' },
    ),
  );
  const pins = chart.events.flatMap(({ lane, tone }, time) => {
    const [x, hue] = [middleOf(time), tone ? ('fault' as const) : actorHue(lane)];
    return rows
      .filter(({ touches }) => touches.includes(time))
      .flatMap(({ y }, index) => [
        line(`pin-${time}-${index}`, { x, y: eventY(plan, time) }, { x, y }, { stroke: hue }),
        circle(`head-${time}-${index}`, { x, y }, 2.8, { fill: hue }),
      ]);
  });
  return [...rails, ...pins];
}

/** A message that nobody takes ends in a ring. */
function messageMarks(plan: Plan): Mark[] {
  const { chart, middleOf, levelOf } = plan;
  return chart.messages.flatMap(({ from, lane, takenAt }, index) => {
    const stroke = actorHue(chart.events[from]?.lane ?? 0);
    const start = { x: middleOf(from), y: eventY(plan, from) };
    const end =
      takenAt === null
        ? { x: middleOf(from + 0.5), y: levelOf(lane, 0) }
        : { x: middleOf(takenAt), y: eventY(plan, takenAt) };
    const curve: Curve = [start, { ...start, x: end.x }, { ...end, x: start.x }, end];
    return compact([
      path(`message-${index}`, pathOf(curve), { stroke, 'stroke-width': 1.2 }),
      takenAt === null && circle(`unread-${index}`, end, 2.8, { stroke, fill: 'surface' }),
    ]);
  });
}

export function miniatureOfRun({ chart, cast }: Run): SizedPicture {
  const parts = cast
    .filter(({ lane }) => isUsed(chart, lane))
    .map((part) => ({ ...part, calls: Math.min(part.calls, MOST_CALLS) }));
  const plan = planOf(chart, parts);
  const marks = [laneMarks, pinMarks, messageMarks, eventMarks].flatMap((layer) => layer(plan));
  return { width: WIDTH, height: HEIGHT, marks };
}
