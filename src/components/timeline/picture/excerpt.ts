import type { Chart, Span } from '../chart/types.ts';

/** The events from `first` up to `end`, as a chart of their own. */
function excerpt(chart: Chart, first: number, end: number): Chart {
  const shift = (time: number): number => Math.max(-1, time - first);
  const shiftOrOpen = (time: number | null): number | null =>
    time === null || time >= end ? null : shift(time);
  const isIn = (time: number): boolean => time >= first && time < end;
  const spans = <Each extends Span>(all: Each[]): Each[] =>
    all
      .filter(({ from, to }) => from < end && (to ?? end) >= first)
      .map((span) => ({ ...span, from: shift(span.from), to: shiftOrOpen(span.to) }));
  return {
    ...chart,
    events: chart.events.slice(first, end),
    calls: chart.calls
      .filter(({ from, to, open }) => from < end && (open || to >= first))
      .map((call) => ({
        ...call,
        from: shift(call.from),
        to: shift(Math.min(call.to, end - 1)),
        open: call.to >= end || call.open,
      })),
    messages: chart.messages
      .filter(({ from }) => isIn(from))
      .map((each) => ({ ...each, from: shift(each.from), takenAt: shiftOrOpen(each.takenAt) })),
    waits: spans(chart.waits),
    bands: spans(chart.bands),
    rows: chart.rows.map((row) => ({
      ...row,
      spans: spans(row.spans),
      touches: row.touches.filter(isIn).map(shift),
      blamed: end < chart.events.length ? undefined : row.blamed,
    })),
    outcome: end < chart.events.length ? null : chart.outcome,
    reportedAt: chart.reportedAt === undefined ? undefined : chart.reportedAt - first,
    draggedAt: chart.draggedAt === undefined ? undefined : chart.draggedAt - first,
  };
}

/** As much of a run as `fits`, up to its latest event. The future is given up before the past. */
export function partThatFits(
  whole: Chart,
  shown: number,
  fits: (chart: Chart) => boolean,
): { chart: Chart; skipped: number } {
  let [chart, skipped, end] = [whole, 0, whole.events.length];
  while (end - skipped > 1 && !fits(chart)) {
    if (end > shown) end--;
    else skipped++;
    chart = excerpt(whole, skipped, end);
  }
  return { chart, skipped };
}
