/** Where everything lies when time runs down: a column for each lane, and a row for each event. */
import { sum } from 'd3-array';
import type { Box } from '../../../drawing/marks.ts';
import { PADDING } from '../../../drawing/picture.ts';
import { textWidth, truncate } from '../../../drawing/text.ts';
import type { Cast, Chart, Part } from '../chart/types.ts';
import { stackAt, stacked, WORDS, type Extent, type Plan } from './plan.ts';
import { barWidth, INSET } from './spacing.ts';

export const LEAST_PITCH = 17;
const WIDEST_PITCH = 34;
const GROWING_PITCH = 21;
const NEST = 6;
const TIMER = 9;
const ROW_PITCH = 15;
const LEAD = 5;
/** A column keeps room for a label as long as this, so that none moves from run to run. */
const USUAL_LABEL = 74;

function barsWidth({ calls, hasTimer }: Part): number {
  return calls * NEST + (hasTimer ? TIMER : 0);
}

/** The left edge of each lane's column, by lane, and the place of each row. */
function columns({ lanes, rows }: Chart, cast: Cast, width: number): [number[], Extent[]] {
  const names = cast.map(({ lane }) => textWidth(lanes[lane] ?? '', { ...WORDS, bold: true }) + 8);
  // Each event has its row to itself, so a label may reach into the next lane, but not an object.
  const extras = cast.map((part, index) =>
    Math.max(
      0,
      barsWidth(part) + (index < cast.length - 2 ? 20 : USUAL_LABEL + INSET) - (names[index] ?? 0),
    ),
  );
  const room = width - 2 * PADDING.narrow - rows.length * ROW_PITCH - 6;
  const squeeze = Math.min(1, room / sum(names));
  const share = Math.max(0, room - sum(names)) / (sum(extras) || 1);
  const lefts: number[] = [];
  const places: Extent[] = [];
  // The rows' names stand to their left, where a lane that is alone would leave them no room.
  let x = PADDING.narrow + (cast.length === 1 && rows.length > 0 ? Math.floor(room / 2.2) : 0);
  cast.forEach(({ lane }, index) => {
    if (index === cast.length - 1) {
      for (; places.length < rows.length; x += ROW_PITCH) places.push([x, x + ROW_PITCH - 4]);
      x += 6;
    }
    lefts[lane] = x;
    x += Math.floor((names[index] ?? 0) * squeeze + (extras[index] ?? 0) * share);
  });
  return [lefts, places];
}

export function mostEvents([start, end]: Extent): number {
  return Math.floor((end - start - LEAD) / LEAST_PITCH);
}

export function narrowPlan(
  chart: Chart,
  cast: Cast,
  along: Extent,
  width: number,
  growing: boolean,
): Plan {
  const [start, end] = along;
  const even = (end - start - LEAD) / (chart.events.length || 1);
  const pitch = Math.min(even, growing ? GROWING_PITCH : WIDEST_PITCH);
  const half = Math.min(pitch - 1, 20) / 2;
  const timeOf: Plan['timeOf'] = (event) =>
    event < 0 ? start : start + LEAD + (event + 0.5) * pitch;
  const nowAt: Plan['nowAt'] = (shown) => start + LEAD + shown * pitch;
  const [lefts, rows] = columns(chart, cast, width);
  const level: Plan['level'] = (lane, at) => {
    const hasTimer = cast.some((part) => part.lane === lane && part.hasTimer);
    const left = (lefts[lane] ?? 0) + (hasTimer ? TIMER : 0) + at * NEST;
    return [left, left + 3 * NEST];
  };
  const box = ([y, bottom]: Extent, [x, right]: Extent): Box => ({
    x,
    y,
    width: right - x,
    height: bottom - y,
  });
  const visible = stacked(chart, cast);
  const events = chart.events.map(({ lane, label }, time) => {
    const lines = [truncate(label, width / 2, WORDS)];
    const wide = barWidth(lines) - 3;
    const [wanted] = level(lane, stackAt(visible, lane, time).length);
    const left = Math.min(wanted, width - 2 - wide);
    return { lines, box: box([timeOf(time) - half, timeOf(time) + half], [left, left + wide]) };
  });
  const calls = visible.map((call) => {
    const [left] = level(call.lane, call.level);
    const top = call.from < 0 ? start : timeOf(call.from) - half;
    const bottom = call.open ? nowAt(chart.events.length) : timeOf(call.to) + half;
    return { ...call, box: box([top, bottom], [left, left + NEST - 1]) };
  });
  return {
    wide: false,
    along,
    across: [1, width - 1],
    timeOf,
    nowAt,
    point: (y, x) => ({ x, y }),
    box,
    events,
    calls,
    rows,
    level,
    timer: (lane) => [lefts[lane] ?? 0, (lefts[lane] ?? 0) + TIMER - 2],
    edge(event, facing) {
      const [left] = level(chart.events[event]?.lane ?? 0, 0);
      const { x = 0, width: wide = 0 } = events[event]?.box ?? {};
      return { x: facing > left ? x + wide : left, y: timeOf(event) };
    },
  };
}
