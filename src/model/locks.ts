/** Who may take a lock, and what taking and releasing it change. */
import type { Instruction, Program } from './program.ts';
import type { World } from './world.ts';

/** The threads that keep a line from its lock: those that hold it, or writers that are `ahead`. */
export interface Contest {
  lock: string;
  holders: readonly string[];
  ahead?: true;
}

export function contestFor(
  { locks }: Program,
  world: World,
  { line, thread }: Instruction,
): Contest | null {
  const lock = line.lock ?? line.share;
  if (lock === undefined) return null;
  const recursive = locks[lock]?.recursive;
  const holder = world.holders[lock];
  if (holder) return recursive && holder === thread ? null : { lock, holders: [holder] };
  const readers = world.readers[lock] ?? [];
  if (line.lock !== undefined)
    return readers.length > 0 ? { lock, holders: [...new Set(readers)] } : null;
  const writers = world.writers[lock];
  if (!writers?.length || (recursive && readers.includes(thread))) return null;
  return { lock, holders: writers, ahead: true };
}

/**
 * A writer that has reached its line has not yet asked for the lock, so readers may still pass it.
 * Asking is a move of its own, which matters only while readers hold the lock.
 */
export function mayQueue(world: World, { line, thread }: Instruction, { lock }: Contest): boolean {
  return (
    line.lock !== undefined &&
    !world.holders[lock] &&
    world.writers[lock]?.includes(thread) === false
  );
}

export function queue(world: World, lock: string, thread: string): void {
  world.writers[lock] = [...(world.writers[lock] ?? []), thread].sort();
}

export function take(world: World, lock: string, { line, thread }: Instruction): void {
  if (world.holders[lock] === thread) world.retaken[lock] = (world.retaken[lock] ?? 0) + 1;
  else if (line.share !== undefined)
    world.readers[lock] = [...(world.readers[lock] ?? []), thread].sort();
  else world.holders[lock] = thread;
  const writers = world.writers[lock];
  if (writers) world.writers[lock] = writers.filter((writer) => writer !== thread);
}

/** False if the thread does not hold the lock. */
export function release(world: World, lock: string, thread: string): boolean {
  const readers = world.readers[lock] ?? [];
  if (readers.includes(thread)) readers.splice(readers.indexOf(thread), 1);
  else if (world.holders[lock] !== thread) return false;
  else if (world.retaken[lock]) world.retaken[lock]--;
  else world.holders[lock] = null;
  return true;
}
