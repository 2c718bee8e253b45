import { lookUp } from './errors.ts';
import type { Instruction, Program, Routine } from './program.ts';
import { mapValues } from './records.ts';
import type { Failure } from './trace.ts';
import type { Lock, Query } from './types.ts';

export interface HeapBlock {
  life: 'unborn' | 'live' | 'freed';
  /** Allocated during the run, so it can leak. */
  fresh: boolean;
  length: number | null;
  freedBy: string | null;
}

/** Everything that decides what can happen next. Every field is there from the start. */
export interface World {
  state: unknown;
  /** Thread id to its next line, or null once it has ended. */
  positions: Record<string, string | null>;
  /** Lock id to the thread that holds it. */
  holders: Record<string, string | null>;
  /** Lock id to the threads that share it, sorted. */
  readers: Record<string, string[]>;
  /** For each `recursive` lock, how many more times its holder has taken it. */
  retaken: Record<string, number>;
  /** For each lock with `writersFirst`, the writers that are waiting, sorted. */
  writers: Record<string, string[]>;
  objects: Record<string, HeapBlock>;
  queues: Record<string, string[]>;
  armed: Record<string, boolean>;
  /** Sorted and without repeats, so that the order of warnings does not make states differ. */
  warnings: string[];
  /** Kept only where a warning fails the run. */
  firstWarning: Failure | null;
  /** Set by the move that failed. Nothing moves after it. */
  failure: Failure | null;
}

export function startWorld({ system, locks, routines }: Program): World {
  const locksWith = (trait: keyof Lock): Record<string, Lock> =>
    Object.fromEntries(Object.entries(locks).filter(([, lock]) => lock[trait]));
  return {
    state: copy(system.state),
    positions: mapValues(routines, ({ first }) => first),
    holders: mapValues(system.locks, () => null),
    readers: mapValues(system.locks, () => []),
    retaken: mapValues(locksWith('recursive'), () => 0),
    writers: mapValues(locksWith('writersFirst'), () => []),
    objects: mapValues(system.objects, ({ live, length }): HeapBlock => ({
      life: live ? 'live' : 'unborn',
      fresh: false,
      length: length ?? null,
      freedBy: null,
    })),
    queues: mapValues(system.queues, () => []),
    armed: mapValues(system.timers, ({ armed = false }) => armed),
    warnings: [],
    firstWarning: null,
    failure: null,
  };
}

/** Copies plain data about twice as fast as `structuredClone`. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in result) result[key] = copy(result[key]);
  return result;
}

export function worldKey(world: World): string {
  return JSON.stringify(world);
}

export function nextInstruction(world: World, routine: Routine): Instruction | undefined {
  const position = world.positions[routine.id];
  return position ? routine.instructions[position] : undefined;
}

/** `where` says who is asking, for the error when a name is unknown. */
export function queryOf(world: World, where: string): Query {
  return {
    isLive: (object) => lookUp(world.objects, object, 'object', where).life === 'live',
    isFreed: (object) => lookUp(world.objects, object, 'object', where).life === 'freed',
    isArmed: (timer) => lookUp(world.armed, timer, 'timer', where),
    holder: (lock) => lookUp(world.holders, lock, 'lock', where),
    readers: (lock) => lookUp(world.readers, lock, 'lock', where),
    queued: (queue) => lookUp(world.queues, queue, 'queue', where),
    position: (thread) => lookUp(world.positions, thread, 'thread', where),
  };
}
