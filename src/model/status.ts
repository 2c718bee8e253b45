import { lockName, threadName } from './program.ts';
import type { Instruction, Program, Routine } from './program.ts';
import { nextInstruction, queryOf } from './world.ts';
import type { World } from './world.ts';

export type ThreadStatus =
  | { kind: 'ready'; line: string }
  /** `reason` follows the thread's name: "waits for the list lock, held by Worker". */
  | { kind: 'blocked' | 'idle'; line: string; reason: string }
  | { kind: 'finished'; line: null };

export type Obstacle =
  { kind: 'take' | 'timer' | 'when' } | { kind: 'lock'; lock: string; holders: readonly string[] };

/** Why a line cannot run. The lock is checked last: a thread with no work is not waiting for it. */
export function obstacleTo(world: World, { line, where }: Instruction): Obstacle | null {
  if (line.take !== undefined && !world.queues[line.take]?.length) return { kind: 'take' };
  if (line.timer !== undefined && !world.armed[line.timer]) return { kind: 'timer' };
  if (line.when && !line.when(world.state, queryOf(world, where))) return { kind: 'when' };
  const lock = line.lock ?? line.share;
  if (lock === undefined) return null;
  const holder = world.holders[lock];
  if (holder) return { kind: 'lock', lock, holders: [holder] };
  const readers = line.lock === undefined ? undefined : world.readers[lock];
  return readers?.length ? { kind: 'lock', lock, holders: readers } : null;
}

export function statusOf(program: Program, world: World, routine: Routine): ThreadStatus {
  const instruction = nextInstruction(world, routine);
  if (!instruction) return { kind: 'finished', line: null };
  const line = instruction.line.id;
  const obstacle = obstacleTo(world, instruction);
  if (!obstacle) return { kind: 'ready', line };
  const rests = routine.mayIdle && line === routine.first && obstacle.kind !== 'lock';
  const reason = `waits for ${awaited(program, instruction, obstacle)}`;
  return { kind: rests ? 'idle' : 'blocked', line, reason };
}

function awaited(program: Program, { line, thread }: Instruction, obstacle: Obstacle): string {
  if (obstacle.kind === 'lock') {
    const lock = lockName(program, obstacle.lock);
    const names = obstacle.holders.map((holder) => threadName(program, holder));
    return obstacle.holders.includes(thread)
      ? `${lock}, which it already holds`
      : `${lock}, held by ${names.join(' and ')}`;
  }
  // On a line with a `when`, the author's words describe that condition alone.
  if (line.waitsFor && (obstacle.kind === 'when' || !line.when)) return line.waitsFor;
  return obstacle.kind === 'take' ? 'a message' : 'its timer to be set';
}
