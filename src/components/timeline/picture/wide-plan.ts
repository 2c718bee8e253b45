/** Where everything lies when time runs right: lanes above and below, and the objects between. */
import type { Box } from '../../../drawing/marks.ts';
import type { Cast, Chart, Part } from '../chart/types.ts';
import { stackAt, stacked, type Extent, type Plan } from './plan.ts';
import { barWidth, GAP, halves, nameWidth, nextOnLane, spaced } from './spacing.ts';

export const BAR = 20;
export const PITCH = 22;
const ROW_PITCH = 25;
const TIMER_PITCH = 19;
const TOP = 28;
const FOOT = 26;
/** Room for a label's second line, which rises into the gap above its lane. */
const LEAST_GAP = 17;
const WIDEST_GAP = 44;
const SECOND_LINE = 13;
/** From an event's left edge to its pins. */
const PIN = 11;

function heightOf({ calls, hasTimer }: Part): number {
  return (calls + 1) * PITCH + (hasTimer ? TIMER_PITCH : 0);
}

function gapCount(cast: Cast, rows: number): number {
  return cast.length - (rows > 0 ? 0 : 1);
}

export function leastHeight(cast: Cast, rows: number): number {
  const lanes = cast.reduce((sum, part) => sum + heightOf(part), 0);
  return TOP + lanes + rows * ROW_PITCH + gapCount(cast, rows) * LEAST_GAP + FOOT;
}

/** The foot of each lane's stack, by lane, and the place of each row. */
function bandsAcross(cast: Cast, rowCount: number, height: number): [number[], Extent[]] {
  const gaps = gapCount(cast, rowCount);
  const slack = height - leastHeight(cast, rowCount);
  const gap = Math.min(LEAST_GAP + slack / (gaps || 1), WIDEST_GAP);
  const feet: number[] = [];
  const rows: Extent[] = [];
  let y = Math.round(TOP + (slack - gaps * (gap - LEAST_GAP)) / 2);
  for (const part of cast) {
    if (part === cast.at(-1) && rowCount > 0) {
      for (; rows.length < rowCount; y += ROW_PITCH) rows.push([y - 4, y + ROW_PITCH - 7]);
      y += Math.floor(gap);
    }
    feet[part.lane] = y + (part.calls + 1) * PITCH;
    y += heightOf(part) + Math.floor(gap);
  }
  return [feet, rows];
}

export function widePlan(
  chart: Chart,
  cast: Cast,
  along: Extent,
  height: number,
  growing: boolean,
): Plan {
  const [start, end] = along;
  const visible = stacked(chart, cast);
  const starts = spaced(chart, visible, end - start, growing);
  const leftOf = (event: number): number =>
    event < 0 ? start : Math.round(start + (starts[event] ?? 0));
  const limit = (lane: number, event: number): number =>
    leftOf(nextOnLane(chart, lane, event)) - GAP;
  const [feet, rows] = bandsAcross(cast, chart.rows.length, height);
  const footOf = (lane: number): number => feet[lane] ?? 0;
  const level: Plan['level'] = (lane, at) => {
    const bottom = footOf(lane) - at * PITCH;
    return [bottom - BAR, bottom];
  };
  const box = ([x, right]: Extent, [y, bottom]: Extent): Box => ({
    x,
    y,
    width: right - x,
    height: bottom - y,
  });

  const events = chart.events.map(({ lane, label }, time) => {
    const left = leftOf(time);
    const lines = left + barWidth([label]) <= limit(lane, time) + 1 ? [label] : halves(label);
    const [top, bottom] = level(lane, stackAt(visible, lane, time).length);
    const rise = (lines.length - 1) * SECOND_LINE;
    return { lines, box: box([left, left + barWidth(lines)], [top - rise, bottom]) };
  });

  // A call is at least as long as those inside it, so the innermost are measured first.
  const calls: Plan['calls'] = [];
  for (const call of visible.toReversed()) {
    const { lane, from, to } = call;
    const inside = calls.filter((other) => other.root === call.root && other.to === to);
    const ends = [events[to], ...inside].map((each) => (each ? each.box.x + each.box.width : 0));
    const named = Math.min(leftOf(from) + nameWidth(call.label), limit(lane, to));
    const right = call.open ? limit(lane, to) : Math.max(named, ...ends);
    calls.unshift({ ...call, box: box([leftOf(from), right], level(lane, call.level)) });
  }

  const timeOf: Plan['timeOf'] = (event) => (event < 0 ? start : leftOf(event) + PIN);
  return {
    wide: true,
    along,
    across: [6, height - FOOT + 6],
    timeOf,
    nowAt: (shown) => leftOf(shown) - (shown < chart.events.length ? GAP / 2 : GAP),
    point: (x, y) => ({ x, y }),
    box,
    events,
    calls,
    rows,
    level,
    timer: (lane) => [footOf(lane) + 2, footOf(lane) + TIMER_PITCH],
    edge(event, facing) {
      const foot = footOf(chart.events[event]?.lane ?? 0);
      return { x: timeOf(event), y: facing > foot ? foot : (events[event]?.box.y ?? 0) };
    },
  };
}
