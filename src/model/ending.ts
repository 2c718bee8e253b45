/** Judges a world in which no thread can move. */
import type { Contest } from './locks.ts';
import { objectName } from './program.ts';
import type { Program, Routine } from './program.ts';
import { obstacleTo, statusOf } from './status.ts';
import type { Ending, Failure } from './trace.ts';
import { nextInstruction, queryOf } from './world.ts';
import type { World } from './world.ts';

export function judge(program: Program, world: World): Ending {
  return (
    deadlock(program, world) ??
    warning(world) ??
    brokenRule(program, world) ??
    leak(program, world) ?? { kind: 'clean' }
  );
}

function deadlock(program: Program, world: World): Failure | null {
  const blocked = program.order.flatMap((routine) => {
    const status = statusOf(program, world, routine);
    return status.kind === 'blocked' ? [{ routine, ...status }] : [];
  });
  // Only threads on the wait cycle are named, or one deadlock would count as several failures.
  const onCycle = blocked.filter(({ routine }) => isOnCycle(program, world, routine));
  const stuck = onCycle.length > 0 ? onCycle : blocked;
  if (!stuck[0]) return null;
  const waits = stuck.map(({ routine, reason }) => `${routine.name} ${reason}.`);
  const expired = Object.entries(program.system.timers ?? {}).filter(
    ([id, { watchdog }]) => watchdog && world.armed[id],
  );
  const alarms = expired.map(([, { label }]) => `The ${label} runs out.`);
  return {
    kind: 'deadlock',
    message: ['Nothing can move.', ...waits, ...alarms].join(' '),
    stack: [...(nextInstruction(world, stuck[0].routine)?.stack ?? [])],
    threads: stuck.map(({ routine }) => routine.id),
    waits: stuck.map(({ routine, line }) => {
      const { lock = null, holders = [] } = awaitedLock(program, world, routine) ?? {};
      return { lane: routine.lane, line, lock, holders };
    }),
    ...(expired.length > 0 && { expired: expired.map(([id]) => id) }),
  };
}

function isOnCycle(program: Program, world: World, start: Routine): boolean {
  const awaited = new Set(awaitedLock(program, world, start)?.holders);
  for (const thread of awaited) {
    const routine = program.routines[thread];
    if (routine)
      awaitedLock(program, world, routine)?.holders.forEach((holder) => awaited.add(holder));
  }
  return awaited.has(start.id);
}

function awaitedLock(program: Program, world: World, routine: Routine): Contest | null {
  const instruction = nextInstruction(world, routine);
  const obstacle = instruction && obstacleTo(program, world, instruction);
  return obstacle?.kind === 'lock' ? obstacle : null;
}

function warning({ firstWarning, warnings }: World): Failure | null {
  if (!firstWarning || warnings.length === 1) return firstWarning;
  const message = `${firstWarning.message} That was the first of ${warnings.length} warnings.`;
  return { ...firstWarning, message };
}

function brokenRule({ system }: Program, world: World): Failure | null {
  const rule = system.atEnd?.find(
    (each) => !each.holds(world.state, queryOf(world, `Rule "${each.broken}"`)),
  );
  return rule ? { kind: rule.kind ?? 'rule', message: rule.broken, stack: [], threads: [] } : null;
}

function leak(program: Program, world: World): Failure | null {
  for (const [object, { life, fresh }] of Object.entries(world.objects)) {
    if (life !== 'live' || !fresh || program.system.objects?.[object]?.mayOutlive) continue;
    const message = `The run is over, but nothing has freed ${objectName(program, object)}.`;
    return { kind: 'leak', message, stack: [], threads: [], object };
  }
  return null;
}
