import { threadName } from './program.ts';
import type { Instruction, Program } from './program.ts';
import type { Effect, Failure } from './trace.ts';
import type { World } from './world.ts';

/** What a move did, for figures to draw. The explorer does not keep one. */
export interface Journal {
  effects: Effect[];
  say?: string;
  label?: string;
}

/** One line of a thread, while it is being executed. */
export interface Activation {
  program: Program;
  instruction: Instruction;
  /** A private copy, changed in place. */
  world: World;
  /** Innermost first. */
  stack: string[];
  journal: Journal | undefined;
}

/** Thrown to leave the author's `run`. It is made once, as a search fails thousands of times. */
export const HALT = new Error('The modelled machine has stopped.');

export function fail(activation: Activation, failure: Omit<Failure, 'stack' | 'threads'>): never {
  const { world, stack, instruction } = activation;
  world.failure = { ...failure, stack, threads: [instruction.thread] };
  throw HALT;
}

export function actorOf({ program, instruction }: Activation): string {
  return threadName(program, instruction.thread);
}
