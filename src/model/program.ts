/** A model's threads, indexed for stepping. */
import { mapValues } from './records.ts';
import type { Move } from './trace.ts';
import type { Line, Lock, System, Thread } from './types.ts';

/** Return this from a line's `run` to end the thread. No line id can hold a colon. */
export const END = ':end';

/** Ends the move by which a writer starts to wait for its lock. No choice is empty, so none is like it. */
export const QUEUE = '::queue';

export interface Instruction {
  line: Line<unknown>;
  thread: string;
  lane: string;
  /** Names the line at the start of an error message. */
  where: string;
  /** The line that follows, or null after the last. */
  next: string | null;
  /** Innermost first. */
  stack: string[];
  moves: Move[];
}

export interface Routine {
  id: string;
  lane: string;
  /** How a sentence names the thread. */
  name: string;
  mayIdle: boolean;
  first: string | null;
  instructions: Record<string, Instruction>;
}

export interface Program {
  system: System<unknown>;
  locks: Record<string, Lock>;
  routines: Record<string, Routine>;
  /** The same routines, in the order that their moves are offered. */
  order: Routine[];
}

export function runnableLines<S>(thread: Thread<S>): Line<S>[] {
  return thread.lines.filter((line) => typeof line === 'object');
}

/** The rows of a thread's code, as the reader sees them. */
export function codeOf(thread: Thread<unknown>): string[] {
  return thread.lines.flatMap((line) =>
    line === false ? [] : (typeof line === 'string' ? line : line.code).split('\n'),
  );
}

export function laneOf<S>(thread: Thread<S>): string {
  return thread.lane ?? thread.id;
}

export function locksOf({ locks }: System<unknown>): Record<string, Lock> {
  return mapValues(locks, (lock) => (typeof lock === 'string' ? { label: lock } : lock));
}

export function programOf(system: System<unknown>, lanes: Record<string, string>): Program {
  const order = system.threads.map((thread): Routine => {
    const lane = laneOf(thread);
    const label = lanes[lane] ?? lane;
    const sharesLane = system.threads.some((other) => other !== thread && laneOf(other) === lane);
    const lines = runnableLines(thread);
    return {
      id: thread.id,
      lane,
      name: sharesLane && thread.id !== lane ? `${label} (${thread.id})` : label,
      mayIdle: thread.mayIdle ?? false,
      first: lines[0]?.id ?? null,
      instructions: Object.fromEntries(
        lines.map((line, index) => [line.id, instructionOf(thread, line, lines[index + 1])]),
      ),
    };
  });
  const routines = Object.fromEntries(order.map((each) => [each.id, each]));
  return { system, locks: locksOf(system), order, routines };
}

function instructionOf(
  thread: Thread<unknown>,
  line: Line<unknown>,
  next: Line<unknown> | undefined,
): Instruction {
  const move = `${thread.id}.${line.id}`;
  return {
    line,
    thread: thread.id,
    lane: laneOf(thread),
    where: `Line "${move}"`,
    next: next?.id ?? null,
    stack: [...(thread.calls ?? []), ...(line.calls ?? [])].reverse(),
    moves: line.choices ? Object.keys(line.choices).map((id) => `${move}:${id}`) : [move],
  };
}

export function threadName(program: Program, thread: string): string {
  return program.routines[thread]?.name ?? thread;
}

export function objectName(program: Program, object: string): string {
  return withArticle(program.system.objects?.[object]?.label ?? object);
}

export function lockName(program: Program, lock: string): string {
  return withArticle(program.locks[lock]?.label ?? lock);
}

/** A numbered thing, such as "context 1", takes no article. */
function withArticle(label: string): string {
  return /^the | \d+$/i.test(label) ? label : `the ${label}`;
}
