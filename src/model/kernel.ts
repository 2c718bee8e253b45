import { actorOf, fail, HALT } from './activation.ts';
import type { Activation } from './activation.ts';
import { lookUp, ModelError } from './errors.ts';
import { alloc, free, use } from './heap.ts';
import { queue, release, take } from './locks.ts';
import { END, lockName, threadName } from './program.ts';
import type { Kernel } from './types.ts';
import { queryOf } from './world.ts';

/** Runs a line that is ready. A thread that fails stays on the line that failed. */
export function execute(activation: Activation, choice: string): void {
  const { program, world, instruction } = activation;
  const message = acquire(activation);
  try {
    const target = instruction.line.run?.(world.state, kernelOf(activation, choice, message));
    // A build does not check types, and a stray value would silently end the thread.
    if (target && typeof target !== 'string') {
      throw new ModelError(
        `${instruction.where} returned ${JSON.stringify(target)}. Return a line's id, END or nothing: put braces round the body of "run".`,
      );
    }
    if (typeof target === 'string' && target !== END) {
      const lines = program.routines[instruction.thread]?.instructions;
      lookUp(lines, target, 'jump target', instruction.where);
    }
    world.positions[instruction.thread] = target === END ? null : target || instruction.next;
  } catch (error) {
    if (error !== HALT) throw error;
  }
}

/** A writer asks for a lock that readers hold, and stays on its line. */
export function startWaiting({ program, world, instruction, journal }: Activation): void {
  const { thread, line } = instruction;
  const lock = line.lock ?? '';
  queue(world, lock, thread);
  if (!journal) return;
  journal.effects.push({ kind: 'await', lock });
  journal.label = 'start waiting';
  journal.say = `${threadName(program, thread)} starts to wait for ${lockName(program, lock)}. New readers must now wait behind it.`;
}

/** Takes what the line waited for, and returns the message if there is one. */
function acquire({ world, instruction, journal }: Activation): string {
  const { line } = instruction;
  const lock = line.lock ?? line.share;
  if (lock !== undefined) {
    take(world, lock, instruction);
    journal?.effects.push({ kind: 'lock', lock });
  }
  if (line.timer !== undefined) {
    world.armed[line.timer] = false;
    journal?.effects.push({ kind: 'fire', timer: line.timer });
  }
  if (line.take === undefined) return '';
  const message = world.queues[line.take]?.shift() ?? '';
  journal?.effects.push({ kind: 'take', queue: line.take, message });
  return message;
}

function kernelOf(activation: Activation, choice: string, taken: string): Kernel {
  const { world, journal } = activation;
  const { where } = activation.instruction;
  return {
    ...queryOf(world, where),
    choice,
    message: taken,
    unlock: (lock) => unlock(activation, lock),
    send(queue, message) {
      lookUp(world.queues, queue, 'queue', where).push(message);
      journal?.effects.push({ kind: 'send', queue, message });
    },
    lose(queue, message) {
      lookUp(world.queues, queue, 'queue', where);
      journal?.effects.push({ kind: 'lose', queue, message });
    },
    arm(timer) {
      lookUp(world.armed, timer, 'timer', where);
      world.armed[timer] = true;
      journal?.effects.push({ kind: 'arm', timer });
    },
    disarm(timer) {
      if (!lookUp(world.armed, timer, 'timer', where)) return;
      world.armed[timer] = false;
      journal?.effects.push({ kind: 'disarm', timer });
    },
    alloc: (object, length) => alloc(activation, object, length),
    use: (object, access) => use(activation, object, access),
    free: (object) => free(activation, object),
    assert(condition, broken) {
      if (!condition) fail(activation, { kind: 'assertion', message: broken });
    },
    warn(warning) {
      world.warnings = [...new Set(world.warnings).add(warning)].sort();
      if (activation.program.system.failsOnWarning) {
        const [stack, threads] = [[...activation.stack], [activation.instruction.thread]];
        world.firstWarning ??= { kind: 'warning', message: warning, stack, threads };
      }
      journal?.effects.push({ kind: 'warn', warning });
    },
    call(...functions) {
      activation.stack.unshift(...functions.reverse());
    },
    say(sentence) {
      if (journal) journal.say = sentence;
    },
    label(words) {
      if (journal) journal.label = words;
    },
  };
}

function unlock(activation: Activation, lock: string): void {
  const { program, world, instruction, journal } = activation;
  const holder = lookUp(world.holders, lock, 'lock', instruction.where);
  if (!release(world, lock, instruction.thread)) {
    const other = holder ?? world.readers[lock]?.[0];
    const owner = other === undefined ? 'nobody' : threadName(program, other);
    const message = `${actorOf(activation)} unlocks ${lockName(program, lock)}, which ${owner} holds.`;
    fail(activation, { kind: 'bad-unlock', message });
  }
  journal?.effects.push({ kind: 'unlock', lock });
}
