/** The history of each lock, object and gauge, and who touched it. */
import { locksOf, type Snapshot } from '../../../model/index.ts';
import { failureName } from './failure-names.ts';
import { spansOf, warns, type Timed, type TimedRun } from './timed-run.ts';
import type { RowSpan, Span, StateRow } from './types.ts';

function timesWhen({ steps }: TimedRun, test: (timed: Timed, before?: Timed) => boolean): number[] {
  return steps.flatMap((timed, index) =>
    timed.shown && test(timed, steps[index - 1]) ? timed.time : [],
  );
}

function lockSpans(run: TimedRun, lock: string): RowSpan[] {
  const held = (verb: string, read: (snapshot: Snapshot) => string): RowSpan[] =>
    spansOf(run, read).map((span) => {
      const [lane = '', ...others] = span.label.split(',');
      return others.length > 0
        ? { ...span, label: `${others.length + 1} readers`, tone: 'plain' }
        : { ...span, label: `${verb} by ${run.machine.lanes[lane]}`, tone: run.laneOf(lane) };
    });
  return [
    ...held('held', ({ holders }) => holders[lock] ?? ''),
    ...held('read', ({ readers }) => readers[lock]?.join() ?? ''),
  ].sort((a, b) => a.from - b.from);
}

function isSetByWarning({ steps }: TimedRun, gauge: string, { from, label }: Span): boolean {
  const setter = steps.find(
    ({ time, step }) => time === from && step.after.gauges[gauge] === label,
  );
  return setter !== undefined && warns(setter.step);
}

export function rowsOf(run: TimedRun): StateRow[] {
  const { system } = run.machine;
  const { ending } = run.trace;
  const failure = ending?.kind === 'clean' ? null : ending;
  const locks = Object.entries(locksOf(system)).map(([id, { label }]) => ({
    label,
    rest: 'free',
    spans: lockSpans(run, id),
    touches: timesWhen(run, ({ step }) =>
      step.effects.some((effect) => 'lock' in effect && effect.lock === id),
    ),
  }));
  const objects = Object.entries(system.objects ?? {}).flatMap(
    ([id, { label, freedLabel = 'freed' }]) => {
      if (!label) return [];
      const spans = spansOf(run, ({ objects }) =>
        objects[id] === 'unborn' ? '' : (objects[id] ?? ''),
      );
      return {
        label,
        rest: 'none yet',
        touches: timesWhen(run, ({ step }) =>
          step.effects.some((effect) => 'object' in effect && effect.object === id),
        ),
        blamed: id === failure?.object ? failureName(failure) : undefined,
        spans: spans.map((span): RowSpan =>
          span.label === 'freed'
            ? { ...span, label: freedLabel, tone: 'freed' }
            : { ...span, tone: 'plain' },
        ),
      };
    },
  );
  const gauges = Object.keys(system.gauges ?? {}).map((label) => ({
    label,
    rest: '–',
    touches: timesWhen(run, ({ step, line }, before) => {
      const [was, is] = [before?.step.after ?? run.trace.start, step.after];
      const changed = is.gauges[label] !== '' && is.gauges[label] !== was.gauges[label];
      return changed || Boolean(line.touches?.includes(label));
    }),
    spans: spansOf(run, (snapshot) => snapshot.gauges[label] ?? '').map((span): RowSpan => ({
      ...span,
      tone: isSetByWarning(run, label, span) ? 'warning' : 'plain',
    })),
  }));
  return [...locks, ...objects, ...gauges];
}
