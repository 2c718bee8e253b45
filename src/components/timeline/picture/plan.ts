/** What the wide and the narrow layouts agree on. Time runs right in one and down in the other. */
import type { Box, Mark, Motion, Point } from '../../../drawing/marks.ts';
import type { Call, Cast, Chart, Report, RowSpan, Span, StateRow } from '../chart/types.ts';

export const CODE = { size: 12, mono: true } as const;
export const WORDS = { size: 13 } as const;
export const SMALL = { size: 12 } as const;

/** Two places, along the time axis or across it. */
export type Extent = readonly [number, number];

/** A call that is drawn, and how many drawn calls lie under it. */
export interface Stacked extends Call {
  level: number;
  label: string;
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
  /** A move has been added at the end, and the rest stays where it was. */
  onlyGrows: boolean;
}

/** A picture's marks by layer. A curtain hides the part of `past` that lies beyond "now". */
export interface Layers {
  past: Mark[];
  over: Mark[];
}

/** For each stretch of a lane's events, the innermost of these calls. "…" marks a folded caller. */
function innermost({ events }: Chart, calls: Call[], level: number, depth: number): Stacked[] {
  const stretches: Stacked[] = [];
  let before: Call | undefined;
  events.forEach(({ lane }, time) => {
    if (lane !== calls[0]?.lane) return;
    const call = calls.findLast(({ from, to }) => from <= time && time <= to);
    const last = stretches.at(-1);
    if (call && call !== before) {
      const label = `${call.depth > depth && level > 0 ? '… ' : ''}${sourceName(call.name)}`;
      const id = time === call.from ? call.id : `${call.id}-${events[time]?.id}`;
      if (last) last.open = undefined;
      stretches.push({ ...call, id, label, level, from: time, to: time });
    } else if (call && last) last.to = time;
    before = call;
  });
  return stretches;
}

/**
 * Keeps as many calls of each stack as its lane has room for, and always the innermost. The last
 * lane folds its outer calls, as it must match the report. The others keep one that lasts throughout.
 */
export function stacked(chart: Chart, cast: Cast): Stacked[] {
  return [...new Set(chart.calls.map(({ root }) => root))].flatMap((root) => {
    const tree = chart.calls.filter((call) => call.root === root);
    const [outermost] = tree;
    const part = cast.find(({ lane }) => lane === outermost?.lane);
    if (!outermost || !part?.calls) return [];
    const steady = tree.findLast(({ from, to }) => from === outermost.from && to === outermost.to);
    const folded = Math.max(...tree.map(({ depth }) => depth)) + 1 - part.calls;
    const wanted = part === cast.at(-1) ? folded : Math.min(folded, steady?.depth ?? 0);
    const base = Math.max(outermost.depth, wanted);
    const top = base < folded ? base + part.calls - 1 : Infinity;
    const whole = tree
      .filter(({ depth }) => depth >= base && depth < top)
      .map((call) => ({ ...call, label: sourceName(call.name), level: call.depth - base }));
    const deep = tree.filter(({ depth }) => depth >= top);
    return [...whole, ...innermost(chart, deep, part.calls - 1, top)];
  });
}

export function isRunning({ from, to, open }: Call, time: number): boolean {
  return from <= time && (time <= to || open === true);
}

/** A lane's stack at one event, outermost first. */
export function stackAt<Each extends Call>(calls: Each[], lane: number, time: number): Each[] {
  return calls.filter((call) => call.lane === lane && isRunning(call, time));
}

/** The state of a row once `shown` events have happened. */
export function spanAt({ spans }: StateRow, shown: number): RowSpan | undefined {
  return spans.findLast(({ from, to }) => from < shown && (to ?? shown) >= shown);
}

/**
 * The event that a picture points at: the latest, or the reported one if this step passed it.
 * A run that goes on after a warning comes back to it at the end, since its last line is harmless.
 */
export function focusOf({ chart, shown, shownBefore }: Drawing): number {
  const { reportedAt = -1, outcome, events } = chart;
  const since = outcome && shown === events.length ? 0 : shownBefore;
  return reportedAt >= since && reportedAt < shown ? reportedAt : shown - 1;
}

/** How the run came out, once it has. A red "warning" after a harmless line would read as one more. */
export function outcomeShown(drawing: Drawing): Chart['outcome'] {
  const { chart, shown } = drawing;
  if (shown < chart.events.length) return null;
  const focus = focusOf(drawing);
  const ranOn = focus < shown - 1 && chart.events[focus]?.tone === 'warning';
  return ranOn ? { label: 'ran on after the warning', failed: false } : chart.outcome;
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

/** Cuts whatever has no timing of its own, since a slow change of shape is painted at every frame. */
export function atOnce(mark: Mark): Mark {
  return mark.during ? mark : { ...mark, during: [0, 0], children: mark.children?.map(atOnce) };
}

/** A function's name without what the compiler added to it, such as `.part.23`. */
export function sourceName(name: string): string {
  return name.replace(/(\.[a-z]+(\.\d+)?)+$/, '');
}
