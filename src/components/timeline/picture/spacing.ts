/** Spaces a wide picture's events, so that as many of its labels fit as the width allows. */
import { textWidth } from '../../../drawing/text.ts';
import type { Chart } from '../chart/types.ts';
import { CODE, stackAt, WORDS, type Stacked } from './plan.ts';

/** The room in a bar beside its words, and between two bars. */
export const INSET = 10;
export const GAP = 4;
const LEAST_STEP = 20;
const MESSAGE_STEP = 26;
const TIMER_WIDTH = 96;
/** Room to show each object's first state before anything happens to it. */
const LEAD = 40;
const MOST_STRETCH = 70;

/** The event `to` must start at least `width` after `from`. One past the last is the chart's end. */
interface Need {
  from: number;
  to: number;
  width: number;
}

export function barWidth(lines: readonly string[]): number {
  return Math.max(...lines.map((line) => textWidth(line, { ...WORDS, bold: true }))) + INSET;
}

export function nameWidth(label: string): number {
  return textWidth(label, CODE) + INSET;
}

/** A label on two lines, broken where that makes it narrowest. */
export function halves(label: string): string[] {
  const words = label.split(' ');
  const breaks = words.map((_, at) =>
    [words.slice(0, at).join(' '), words.slice(at).join(' ')].filter(Boolean),
  );
  return breaks.reduce((best, lines) => (barWidth(lines) < barWidth(best) ? lines : best));
}

export function nextOnLane({ events }: Chart, lane: number, time: number): number {
  const next = events.findIndex((event, index) => index > time && event.lane === lane);
  return next < 0 ? events.length : next;
}

function solve({ events }: Chart, needs: readonly Need[]): number[] {
  const starts = Array<number>(events.length + 1).fill(0);
  for (const { from, to, width } of needs.toSorted((a, b) => a.to - b.to)) {
    starts[to] = Math.max(starts[to] ?? 0, (starts[from] ?? 0) + width);
  }
  return starts;
}

function essentials(chart: Chart): Need[] {
  return chart.events.flatMap(({ lane, label }, from): Need[] => {
    const sends = chart.messages.some((message) => message.from === from);
    return [
      { from, to: from + 1, width: sends ? MESSAGE_STEP : LEAST_STEP },
      { from, to: nextOnLane(chart, lane, from), width: barWidth(halves(label)) + GAP },
    ];
  });
}

/** What is worth room, most wanted first. */
function wishes(chart: Chart, calls: Stacked[]): Need[] {
  const { events, rows, waits, bands } = chart;
  const end = events.length;
  const name = ({ label, lane, from, to }: Stacked): Need => ({
    from,
    to: nextOnLane(chart, lane, to),
    width: nameWidth(label) + GAP,
  });
  const failing = events.flatMap(({ tone, lane }, time) =>
    tone ? stackAt(calls, lane, time) : [],
  );
  const blames = rows.flatMap(({ blamed }) => (blamed ? barWidth([blamed]) + 22 : []));
  const spans = [...rows.flatMap((row) => row.spans), ...bands.filter(({ lane }) => lane !== null)];
  const frees = rows
    .flatMap((row) => row.spans)
    .flatMap(({ tone, from }) => (tone === 'freed' ? from : []));
  return [
    ...failing.map(name),
    { from: -1, to: 0, width: LEAD },
    // A bar that reached past a free would look like a use of what was freed.
    ...frees.map((to) => ({ from: to - 1, to, width: barWidth([events[to - 1]?.label ?? '']) })),
    ...calls
      .filter(({ to }) => frees.includes(to + 1))
      .map((call) => ({ ...name(call), to: call.to + 1 })),
    ...blames.map((width) => ({ from: end - 1, to: end, width })),
    ...spans.map(({ from, to, label }) => ({ from, to: to ?? end, width: barWidth([label]) + 4 })),
    ...waits.map(({ from, to, fired }) => ({
      from,
      to: to ?? end,
      width: fired ? TIMER_WIDTH : 0,
    })),
    ...calls.toSorted((a, b) => a.level - b.level || b.from - a.from).map(name),
    ...events.map(({ lane, label }, from) => ({
      from,
      to: nextOnLane(chart, lane, from),
      width: barWidth([label]) + GAP,
    })),
    ...rows.flatMap(({ spans, touches }) =>
      spans.flatMap(({ from, label }) => {
        const to = touches.find((time) => time > from);
        return to === undefined ? [] : { from, to, width: barWidth([label]) };
      }),
    ),
    // Last, bars stop short of the next event on any lane, as they truly do.
    ...events.map(({ label }, from) => ({ from, to: from + 1, width: barWidth([label]) + GAP })),
    ...calls.map((call) => ({ ...name(call), to: call.to + 1 })),
  ];
}

export function leastWidth(chart: Chart): number {
  return solve(chart, essentials(chart)).at(-1) ?? 0;
}

/** Where each event starts, and then where the run ends. A `growing` run is not stretched. */
export function spaced(chart: Chart, calls: Stacked[], room: number, growing: boolean): number[] {
  const needs = essentials(chart);
  let starts = solve(chart, needs);
  for (const wish of wishes(chart, calls)) {
    const tried = solve(chart, [...needs, wish]);
    if ((tried.at(-1) ?? 0) > room) continue;
    needs.push(wish);
    starts = tried;
  }
  const slack = growing ? 0 : Math.max(0, room - (starts.at(-1) ?? 0));
  const stretch = Math.min(slack / (chart.events.length || 1), MOST_STRETCH);
  return starts.map((start, index) => start + index * stretch);
}
