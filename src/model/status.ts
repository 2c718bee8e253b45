import { contestFor, mayQueue, type Contest } from './locks.ts';
import { lockName, QUEUE, threadName } from './program.ts';
import type { Instruction, Program, Routine } from './program.ts';
import type { Move } from './trace.ts';
import { nextInstruction, queryOf } from './world.ts';
import type { World } from './world.ts';

export type ThreadStatus =
  | { kind: 'ready'; line: string }
  /** `reason` follows the thread's name: "waits for the list lock, held by Worker". */
  | { kind: 'blocked' | 'idle'; line: string; reason: string }
  | { kind: 'finished'; line: null };

export type Obstacle = { kind: 'take' | 'timer' | 'when' } | ({ kind: 'lock' } & Contest);

/** Why a line cannot run. The lock is checked last: a thread with no work is not waiting for it. */
export function obstacleTo(program: Program, world: World, next: Instruction): Obstacle | null {
  const { line, where } = next;
  if (line.take !== undefined && !world.queues[line.take]?.length) return { kind: 'take' };
  if (line.timer !== undefined && !world.armed[line.timer]) return { kind: 'timer' };
  if (line.when && !line.when(world.state, queryOf(world, where))) return { kind: 'when' };
  const contest = contestFor(program, world, next);
  return contest && { kind: 'lock', ...contest };
}

function queuesBehind(obstacle: Obstacle, world: World, next: Instruction): boolean {
  return obstacle.kind === 'lock' && mayQueue(world, next, obstacle);
}

/** The moves that a thread at this line can make now. */
export function movesAt(program: Program, world: World, next: Instruction): Move[] {
  const obstacle = obstacleTo(program, world, next);
  if (!obstacle) return next.moves;
  return queuesBehind(obstacle, world, next) ? [`${next.thread}.${next.line.id}${QUEUE}`] : [];
}

export function statusOf(program: Program, world: World, routine: Routine): ThreadStatus {
  const instruction = nextInstruction(world, routine);
  if (!instruction) return { kind: 'finished', line: null };
  const line = instruction.line.id;
  const obstacle = obstacleTo(program, world, instruction);
  if (!obstacle || queuesBehind(obstacle, world, instruction)) return { kind: 'ready', line };
  const rests = routine.mayIdle && line === routine.first && obstacle.kind !== 'lock';
  const reason = `waits for ${awaited(program, instruction, obstacle)}`;
  return { kind: rests ? 'idle' : 'blocked', line, reason };
}

function awaited(program: Program, { line, thread }: Instruction, obstacle: Obstacle): string {
  if (obstacle.kind === 'lock') {
    const lock = lockName(program, obstacle.lock);
    const names = obstacle.holders.map((holder) => threadName(program, holder));
    if (obstacle.ahead) return `${lock}, behind ${names.join(' and ')}`;
    return obstacle.holders.includes(thread)
      ? `${lock}, which it already holds`
      : `${lock}, held by ${names.join(' and ')}`;
  }
  // On a line with a `when`, the author's words describe that condition alone.
  if (line.waitsFor && (obstacle.kind === 'when' || !line.when)) return line.waitsFor;
  return obstacle.kind === 'take' ? 'a message' : 'its timer to be set';
}
