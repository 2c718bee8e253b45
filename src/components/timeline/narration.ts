import { itemAt, type Position } from '../../drawing/picture.ts';
import {
  listed,
  narration,
  quote,
  type Narration,
  type MaybeText,
} from '../kit/words/narration.ts';
import type { Chart, StateRow } from './chart/types.ts';
import { sourceName, spanAt, stackAt } from './picture/plan.ts';
import type { TimelineData } from './scene.ts';

function reading(row: StateRow, shown: number): string {
  return spanAt(row, shown)?.label ?? row.rest;
}

function eventsBetween({ events, lanes }: Chart, from: number, to: number): string[] {
  return events.slice(from, to).map(({ lane, label, tone }, index, all) => {
    const where = all[index - 1]?.lane === lane ? '' : ` on the ${lanes[lane]} lane`;
    return `${tone === 'fault' ? 'the red ' : ''}${quote(label)}${where}`;
  });
}

function changes(chart: Chart, before: number, shown: number): MaybeText[] {
  const { lanes, events, messages, waits, bands, rows } = chart;
  const isNow = (time: number | null): boolean => time !== null && time >= before && time < shown;
  return [
    ...messages
      .filter(({ from }) => isNow(from))
      .map(({ from, lane, label, lost, takenAt }) => {
        const fate = lost ? ' It is lost.' : isNow(takenAt) ? '' : ' It has not been read yet.';
        const sender = lanes[events[from]?.lane ?? 0];
        return `Follow the arrow ${quote(label)} from ${sender} to ${lanes[lane]}.${fate}`;
      }),
    ...waits.map(({ from, to, lane, fired }) =>
      isNow(fired ? (to ?? events.length - 1) : to)
        ? `The amber timer on the ${lanes[lane]} lane ${fired ? 'runs out' : 'is stopped'}.`
        : isNow(from) && `An amber timer starts on the ${lanes[lane]} lane.`,
    ),
    ...bands.map(
      ({ from, label, lane }) =>
        isNow(from) &&
        (lane === null
          ? `The window ${quote(label)} opens.`
          : `The ${lanes[lane]} lane is hatched from here: ${label}.`),
    ),
    ...rows.map((row) => {
      const [was, is] = [reading(row, before), reading(row, shown)];
      return is && was !== is && `Between the lanes, ${quote(row.label)} now reads ${quote(is)}.`;
    }),
  ];
}

function reportedStack(chart: Chart, before: number, shown: number): MaybeText {
  const { calls, events, reportedAt = -1 } = chart;
  if (reportedAt < before || reportedAt >= shown) return false;
  const names = stackAt(calls, events[reportedAt]?.lane ?? 0, reportedAt).map(({ name }) =>
    sourceName(name),
  );
  return (
    names.length > 0 && `Read the stack at that moment from the top: ${names.reverse().join(', ')}.`
  );
}

export function narrate({ runs, report }: TimelineData, { view, step }: Position): Narration {
  const { chart, stops, cast } = itemAt(runs, view, 'run');
  const lanes = cast.flatMap(({ lane }) => chart.lanes[lane] ?? []);
  const [before = 0, shown = 0] = [stops[step - 1], stops[step]];
  const added = eventsBetween(chart, before, shown);
  const ending =
    shown === chart.events.length && chart.outcome && `The run ends: ${chart.outcome.label}.`;
  return narration(
    [
      `A replay with a lane of calls for each of ${listed(lanes)}.`,
      shown > 0 && `So far: ${eventsBetween(chart, 0, shown).join(', ')}.`,
      ending,
    ],
    [
      step === 0 && `Time runs to the right. Name the lanes: ${listed(lanes)}.`,
      added.length > 0 && `Point at ${added.join(', then ')}.`,
      ...new Set(changes(chart, before, shown)),
      report && reportedStack(chart, before, shown),
      ending,
    ],
  );
}
