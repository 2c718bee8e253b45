/** What the engine gives back: plain data that figures draw from. */
import type { FailureKind, Setup } from './types.ts';

/** `thread.line`, `thread.line:choice`, or `thread.line::queue`. */
export type Move = string;

/** One version of a model: how the machine is set up, and which code changes are applied. */
export interface Variant {
  setup: Setup;
  changes: readonly string[];
}

export interface Failure {
  kind: FailureKind;
  /** A plain sentence for the reader. */
  message: string;
  /** The calls in progress, innermost first. Empty for a leak or an end-of-run rule. */
  stack: string[];
  /** The thread that failed, or the threads on the wait cycle of a deadlock. */
  threads: string[];
  object?: string;
  /** The function that freed the object. */
  freedBy?: string;
  /** The object's own word for "freed", if it has one. */
  freedLabel?: string;
  /** One for each thread of a deadlock. */
  waits?: StuckThread[];
  /** The watchdog timers that a deadlock lets run out. */
  expired?: string[];
}

export interface StuckThread {
  lane: string;
  line: string;
  /** The lock that it wants, if it wants one, and the threads that keep it out. */
  lock: string | null;
  holders: readonly string[];
}

export type Ending = { kind: 'clean' } | Failure;

export type Effect =
  | { kind: 'send' | 'lose' | 'take'; queue: string; message: string }
  | { kind: 'arm' | 'disarm' | 'fire'; timer: string }
  | { kind: 'await' | 'lock' | 'unlock'; lock: string }
  | { kind: 'alloc' | 'use' | 'free'; object: string }
  | { kind: 'warn'; warning: string };

/** What can be seen between two moves. */
export interface Snapshot {
  /** Lock id to the lane that holds it. */
  holders: Record<string, string | null>;
  /** Lock id to the lanes that hold it as readers. */
  readers: Record<string, string[]>;
  objects: Record<string, 'unborn' | 'live' | 'freed'>;
  gauges: Record<string, string>;
  /** Whether each of the system's bands holds, in their order. */
  bands: boolean[];
}

export interface TraceStep {
  move: Move;
  thread: string;
  lane: string;
  label: string;
  say: string;
  /** Innermost first. */
  stack: string[];
  effects: Effect[];
  after: Snapshot;
}

export interface Trace {
  start: Snapshot;
  steps: TraceStep[];
  /** Null while some thread can still move. */
  ending: Ending | null;
}
