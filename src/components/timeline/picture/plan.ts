/** What the wide and the narrow layouts agree on. Time runs right in one and down in the other. */
import type { Box, Mark, Motion, Point } from '../../../drawing/marks.ts';
import type { Call, Cast, Chart, Report, Span } from '../chart/types.ts';

export const CODE = { size: 12, mono: true } as const;
export const WORDS = { size: 13 } as const;
export const SMALL = { size: 12 } as const;

/** Two places, along the time axis or across it. */
export type Extent = readonly [number, number];

/** A call that is drawn, and how many drawn calls lie under it. */
export interface Stacked extends Call {
  level: number;
}

export interface Plan {
  wide: boolean;
  /** The ends of the time axis, and the room across it. */
  along: Extent;
  across: Extent;
  /** Where an event's pins and arrows meet the time axis. */
  timeOf(event: number): number;
  /** Where "now" stands once this many events have happened. */
  nowAt(shown: number): number;
  point(time: number, across: number): Point;
  box(along: Extent, across: Extent): Box;
  events: { box: Box; lines: string[] }[];
  calls: (Stacked & { box: Box })[];
  rows: Extent[];
  /** Where the bar of an event with `level` calls under it lies. */
  level(lane: number, level: number): Extent;
  timer(lane: number): Extent;
  /** The edge of an event, or of its whole stack, that faces a place across the time axis. */
  edge(event: number, facing: number): Point;
}

/** One step of the replay, laid out. */
export interface Drawing {
  chart: Chart;
  cast: Cast;
  plan: Plan;
  shown: number;
  /** How many events the step before showed. */
  shownBefore: number;
  report?: Report;
}

/** A picture's marks by layer. A curtain hides the part of `past` that lies beyond "now". */
export interface Layers {
  past: Mark[];
  over: Mark[];
}

/**
 * Keeps as many calls of each stack as its lane has room for. The last lane keeps the innermost,
 * which the report shows. The others never lose the call that lasts as long as the stack does.
 */
export function stacked({ calls }: Chart, cast: Cast): Stacked[] {
  return calls.flatMap((call) => {
    const tree = calls.filter(({ root }) => root === call.root);
    const [outermost = call] = tree;
    const part = cast.find(({ lane }) => lane === call.lane);
    const room = part?.calls ?? 0;
    const steady = tree.findLast(({ from, to }) => from === outermost.from && to === outermost.to);
    const folded = Math.max(...tree.map(({ depth }) => depth)) + 1 - room;
    const base = part === cast.at(-1) ? folded : Math.min(folded, steady?.depth ?? 0);
    const level = call.depth - Math.max(outermost.depth, base);
    return level < 0 || level >= room ? [] : { ...call, level };
  });
}

export function isRunning({ from, to, open }: Call, time: number): boolean {
  return from <= time && (time <= to || open === true);
}

/** A lane's stack at one event, outermost first. */
export function stackAt<Each extends Call>(calls: Each[], lane: number, time: number): Each[] {
  return calls.filter((call) => call.lane === lane && isRunning(call, time));
}

export function extentOf({ chart, plan }: Drawing, { from, to }: Span): Extent {
  return [plan.timeOf(from), to === null ? plan.nowAt(chart.events.length) : plan.timeOf(to)];
}

/** A motion that lasts while "now" passes between two times. */
export function sweep({ plan, shown, shownBefore }: Drawing, from: number, to = from): Motion {
  const [before, now] = [plan.nowAt(shownBefore), plan.nowAt(shown)];
  if (now <= before || from < before) return {};
  const start = Math.min((from - before) / (now - before), 0.75);
  return { during: [start, Math.min(1, Math.max((to - before) / (now - before), start + 0.25))] };
}

/** A function's name without what the compiler added to it, such as `.part.23`. */
export function sourceName(name: string): string {
  return name.replace(/(\.[a-z]+(\.\d+)?)+$/, '');
}
