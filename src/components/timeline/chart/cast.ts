/** Chooses one set of lanes for several runs, so that none jumps from one run to the next. */
import type { Cast, Chart, Part } from './types.ts';

export function isUsed({ events, messages, waits, bands }: Chart, lane: number): boolean {
  return [...events, ...messages, ...waits, ...bands].some((each) => each.lane === lane);
}

function touchCount({ events, rows }: Chart, lane: number): number {
  return rows.flatMap(({ touches }) => touches).filter((time) => events[time]?.lane === lane)
    .length;
}

function tallest({ events, calls }: Chart, lane: number): number {
  const own = calls.filter((call) => call.lane === lane);
  const heights = events.map((_, at) => own.filter(({ from, to }) => from <= at && at <= to));
  return Math.max(0, ...heights.map(({ length }) => length));
}

function failingLane(charts: readonly Chart[]): number | undefined {
  return charts.flatMap(({ events }) => events).find(({ tone }) => tone)?.lane;
}

/**
 * The lane that fails first in any chart comes last, beside the report's trace. The others are nearer
 * to the objects the more they touch them, counted over `all` of a figure's charts so that its views agree.
 */
export function castOf(charts: readonly Chart[], { all = charts, keepIdle = false } = {}): Cast {
  const failing = failingLane(charts) ?? failingLane(all);
  const nearness = ({ lane }: Part): number =>
    lane === failing ? Number.MAX_VALUE : Math.max(...all.map((each) => touchCount(each, lane)));
  return [...(charts[0]?.lanes.keys() ?? [])]
    .filter((lane) => keepIdle || charts.some((chart) => isUsed(chart, lane)))
    .map((lane) => ({
      lane,
      calls: Math.max(...charts.map((chart) => tallest(chart, lane))),
      hasTimer: charts.some(({ waits }) => waits.some((wait) => wait.lane === lane)),
    }))
    .sort((a, b) => nearness(a) - nearness(b));
}
