/** Joins the stacks of single steps into calls that last. */
import { callsOf, numbering, type Timed, type TimedRun } from './timed-run.ts';
import type { Call } from './types.ts';

/** How many of the outer calls that never change are kept, and how many at a failure. */
const STEADY_KEPT = 2;
const FAILING_KEPT = 4;

function sharedDepth(calls: readonly Call[], names: readonly string[]): number {
  const differs = calls.findIndex(({ name }, depth) => name !== names[depth]);
  return differs < 0 ? calls.length : differs;
}

/** The most calls that can last from one step of a lane to its next. */
function lastingDepth(before: Timed | undefined, { thread, line }: Timed): number {
  if (before?.thread !== thread) return 0;
  // A writer that has queued is still inside the call that asks for the lock.
  if (before.step.effects.some(({ kind }) => kind === 'await')) return Infinity;
  // Each expiry of a timer is a new interrupt, with a stack of its own.
  if (line.timer !== undefined) return 0;
  const own = thread.calls?.length ?? 0;
  if (line.enters) return own + (line.calls?.indexOf(line.enters) ?? 0);
  return before.line === line ? own : Infinity;
}

function callsOnLane(run: TimedRun, lane: number, failing: readonly number[]): Call[] {
  const all: Call[] = [];
  const idOf = numbering();
  let running: Call[] = [];
  let before: Timed | undefined;
  for (const timed of run.steps.filter(({ step }) => run.laneOf(step.lane) === lane)) {
    const { step, time } = timed;
    const names = step.stack.toReversed();
    running = running.slice(0, Math.min(sharedDepth(running, names), lastingDepth(before, timed)));
    before = timed;
    if (!timed.shown) continue;
    const root = running[0]?.from ?? time;
    running = names.map((name, depth) => {
      const id = running[depth]?.id ?? idOf(`${step.thread}-${name}`);
      const call = running[depth] ?? { id, name, lane, depth, root, from: time, to: time };
      if (call.from === time) all.push(call);
      return Object.assign(call, { to: time });
    });
  }
  const line = before && run.pending(before.thread);
  if (!before || !line) return all;
  const lasting = failing.includes(before.time)
    ? running.length
    : Math.min(
        sharedDepth(running, callsOf(before.thread, line)),
        lastingDepth(before, { ...before, line }),
      );
  for (const call of running.slice(0, lasting)) call.open = true;
  return all;
}

/** Drops the outer calls that last as long as their stack does, and so show nothing. */
function folded(calls: readonly Call[], marked: readonly number[]): Call[] {
  return calls.filter(({ root, depth }) => {
    const tree = calls.filter((call) => call.root === root);
    const steady = tree.filter(({ from, to }) => from === root && to === tree[0]?.to).length;
    const heights = marked
      .map((time) => tree.filter(({ from, to }) => from <= time && time <= to).length)
      .filter(Boolean);
    return depth >= Math.min(steady - STEADY_KEPT, ...heights.map((tall) => tall - FAILING_KEPT));
  });
}

/** The stacks at the `failing` events never return. More of the stack is kept at a `marked` one. */
export function callsIn(run: TimedRun, failing: number[], marked: number[]): Call[] {
  return Object.keys(run.machine.lanes).flatMap((_, lane) =>
    folded(callsOnLane(run, lane, failing), marked),
  );
}
