/** Turns the engine's trace into events, arrows and bars. */
import type { Ending, Machine, Snapshot, Trace, TraceStep } from '../../model/index.ts';
import { failureName } from './failure-names.ts';
import type { Band, Chart, Message, StateRow, RowSpan, LaneEvent, Span, Wait } from './scene.ts';

/** A step of the trace and the event that stands for it. A hidden step joins the one before. */
interface Timed {
  step: TraceStep;
  time: number;
  shown: boolean;
}

interface TimedRun {
  machine: Machine;
  trace: Trace;
  steps: Timed[];
  laneOf(id: string | null | undefined): number;
}

const OUTCOMES: Partial<Record<Ending['kind'], string>> = {
  clean: 'safe',
  deadlock: 'deadlock',
  leak: 'leak',
  warning: 'warned',
  rule: 'wrong',
};

/** The spans of time over which `read` gives one label, except where that is empty. */
function spansOf({ trace, steps }: TimedRun, read: (snapshot: Snapshot) => string): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  for (const [time, snapshot] of [
    [-1, trace.start] as const,
    ...steps.map(({ time, step }) => [time, step.after] as const),
  ]) {
    const label = read(snapshot);
    if (label === (open?.label ?? '')) continue;
    if (open) open.to = time;
    open = label ? { from: time, to: null, label } : undefined;
    if (open) spans.push(open);
  }
  return spans.filter(({ from, to }) => from !== to);
}

function messagesOf({ machine, steps, laneOf }: TimedRun): Message[] {
  const messages: Message[] = [];
  const inFlight: Record<string, Message[]> = {};
  for (const { step, time, shown } of steps) {
    for (const effect of step.effects) {
      if (!('queue' in effect)) continue;
      const queue = (inFlight[effect.queue] ??= []);
      if (effect.kind === 'take') {
        const taken = queue.shift();
        if (taken && shown) taken.takenAt = time;
        continue;
      }
      const lane = laneOf(machine.system.queues?.[effect.queue]?.lane);
      const lost = effect.kind === 'lose';
      const message = { from: time, lane, label: effect.message, lost, takenAt: null };
      if (!lost) queue.push(message);
      if (shown && lane >= 0 && lane !== laneOf(step.lane)) messages.push(message);
    }
  }
  return messages;
}

function waitsOf({ machine, steps, laneOf }: TimedRun): Wait[] {
  const waits: Wait[] = [];
  const running = new Map<string, Wait>();
  for (const { step, time } of steps) {
    for (const effect of step.effects) {
      if (!('timer' in effect)) continue;
      const earlier = running.get(effect.timer);
      if (earlier) Object.assign(earlier, { to: time, fired: effect.kind === 'fire' });
      running.delete(effect.timer);
      const timer = machine.system.timers?.[effect.timer];
      if (effect.kind !== 'arm' || !timer) continue;
      const lane = laneOf(timer.lane);
      const wait = { from: time, to: null, label: timer.label, lane, fired: false };
      running.set(effect.timer, wait);
      waits.push(wait);
    }
  }
  return waits.filter(({ from, to }) => from !== to);
}

function bandsOf(run: TimedRun): Band[] {
  return (run.machine.system.bands ?? []).flatMap((band, index) => {
    const lane = band.kind === 'frozen' ? run.laneOf(band.lane) : null;
    const spans = spansOf(run, ({ bands }) => (bands[index] ? band.label : ''));
    return spans.map((span) => ({ ...span, lane }));
  });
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

function warns({ effects }: TraceStep): boolean {
  return effects.some(({ kind }) => kind === 'warn');
}

function isSetByWarning({ steps }: TimedRun, gauge: string, { from, label }: Span): boolean {
  const setter = steps.find(
    ({ time, step }) => time === from && step.after.gauges[gauge] === label,
  );
  return setter !== undefined && warns(setter.step);
}

function rowsOf(run: TimedRun): StateRow[] {
  const { system } = run.machine;
  const { ending } = run.trace;
  const failure = ending?.kind === 'clean' ? null : ending;
  const locks = Object.entries(system.locks ?? {}).map(([id, label]) => ({
    label,
    rest: 'free',
    spans: lockSpans(run, id),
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
    spans: spansOf(run, (snapshot) => snapshot.gauges[label] ?? '').map((span): RowSpan => ({
      ...span,
      tone: isSetByWarning(run, label, span) ? 'warning' : 'plain',
    })),
  }));
  return [...locks, ...objects, ...gauges];
}

function eventsOf({ trace, steps, laneOf }: TimedRun): LaneEvent[] {
  const { ending } = trace;
  const faulted = ending !== null && !(ending.kind in OUTCOMES);
  return steps
    .filter(({ shown }) => shown)
    .map(({ step }) => {
      const tone =
        faulted && step === trace.steps.at(-1) ? 'fault' : warns(step) ? 'warning' : undefined;
      return { lane: laneOf(step.lane), label: step.label, tone };
    });
}

/** Waiting is not a move, so the trace has no step for it. These events show a deadlock's waits. */
function stuckEvents({ machine, trace: { ending }, laneOf }: TimedRun): LaneEvent[] {
  const waits = ending?.kind === 'deadlock' ? (ending.waits ?? []) : [];
  return waits.map(({ lane, lock }) => ({
    lane: laneOf(lane),
    label: lock ? `wants ${machine.system.locks?.[lock]}` : 'stuck',
    tone: 'stuck',
  }));
}

/** A use after free is not called a crash, since a checker may report it and carry on. */
function outcomeOf({ kind }: Ending): Chart['outcome'] {
  const label = OUTCOMES[kind] ?? (kind === 'freed' ? 'bad access' : 'crash');
  return { label, failed: kind !== 'clean' };
}

/** The lanes on which nothing happens in the whole run. */
export function idleLanes({ lanes, events, messages, waits, bands }: Chart): number[] {
  const used = new Set([...events, ...messages, ...waits, ...bands].map(({ lane }) => lane));
  return [...lanes.keys()].filter((lane) => !used.has(lane));
}

export function chartOf(
  machine: Machine,
  trace: Trace,
  isShown: (step: TraceStep) => boolean = () => true,
): Chart {
  let time = -1;
  const steps = trace.steps.map((step) => {
    const shown = isShown(step);
    return { step, shown, time: shown ? ++time : time };
  });
  const laneIds = Object.keys(machine.lanes);
  const run: TimedRun = { machine, trace, steps, laneOf: (id) => laneIds.indexOf(id ?? '') };
  const { ending } = trace;
  return {
    lanes: Object.values(machine.lanes),
    events: [...eventsOf(run), ...stuckEvents(run)],
    messages: messagesOf(run),
    waits: waitsOf(run),
    bands: bandsOf(run),
    rows: rowsOf(run),
    outcome: ending && outcomeOf(ending),
  };
}
