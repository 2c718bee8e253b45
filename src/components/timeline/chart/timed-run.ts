/** Gives each step of a trace its place on the time axis and in the code. */
import {
  locksOf,
  runnableLines,
  type Line,
  type Machine,
  type Snapshot,
  type Thread,
  type Trace,
  type TraceStep,
} from '../../../model/index.ts';
import type { Span } from './types.ts';

/** A step of the trace and the event that stands for it. A hidden step joins the one before. */
export interface Timed {
  step: TraceStep;
  time: number;
  shown: boolean;
  thread: Thread<unknown>;
  line: Line<unknown>;
  /** Waiting is not a move, so a deadlock's waits are added as steps that never finish. */
  stuck?: true;
}

export interface TimedRun {
  machine: Machine;
  trace: Trace;
  steps: Timed[];
  laneOf(id: string | null | undefined): number;
  /** The line that a thread is in the middle of when the run ends, unless it is at rest. */
  pending(thread: Thread<unknown>): Line<unknown> | undefined;
}

function lineIn(thread: Thread<unknown>, id: string | null): Line<unknown> | undefined {
  return runnableLines(thread).find((line) => line.id === id);
}

export function callsOf(thread: Thread<unknown>, line: Line<unknown>): string[] {
  return [...(thread.calls ?? []), ...(line.calls ?? [])];
}

export function warns({ effects }: TraceStep): boolean {
  return effects.some(({ kind }) => kind === 'warn');
}

export function timedRun(
  machine: Machine,
  trace: Trace,
  isShown: (step: TraceStep) => boolean,
): TimedRun {
  const { threads } = machine.system;
  const { ending } = trace;
  const world = trace.steps.reduce((at, { move }) => machine.step(at, move), machine.start);
  const pending: TimedRun['pending'] = (thread) => {
    const { kind, line } = machine.status(world, thread.id);
    return kind === 'idle' ? undefined : lineIn(thread, line);
  };

  let time = -1;
  const moves = trace.steps.flatMap((step): Timed | [] => {
    const thread = threads.find(({ id }) => id === step.thread);
    const line = thread && lineIn(thread, step.move.split(/[.:]/)[1] ?? null);
    const shown = isShown(step);
    return line ? { step, shown, time: shown ? ++time : time, thread, line } : [];
  });
  const deadlocked = ending?.kind === 'deadlock' ? ending : undefined;
  const waits = (deadlocked?.waits ?? []).flatMap(({ lane, lock }, index): Timed | [] => {
    const thread = threads.find(({ id }) => id === deadlocked?.threads[index]);
    const line = thread && pending(thread);
    if (!line) return [];
    const step: TraceStep = {
      move: `${thread.id}.${line.id}`,
      thread: thread.id,
      lane,
      label: lock ? `wants ${locksOf(machine.system)[lock]?.label}` : 'stuck',
      say: '',
      stack: callsOf(thread, line).reverse(),
      effects: lock ? [{ kind: 'lock', lock }] : [],
      after: machine.snapshot(world),
    };
    return { step, shown: true, time: ++time, thread, line, stuck: true };
  });
  const laneIds = Object.keys(machine.lanes);
  const laneOf: TimedRun['laneOf'] = (id) => laneIds.indexOf(id ?? '');
  return { machine, trace, steps: [...moves, ...waits], laneOf, pending };
}

/** The spans of time over which `read` gives one label, except where that is empty. */
export function spansOf({ trace, steps }: TimedRun, read: (snapshot: Snapshot) => string): Span[] {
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

/** Numbers the uses of each name, so that a name's second use has an id of its own. */
export function numbering(): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name}-${counts.get(name)}`;
  };
}
