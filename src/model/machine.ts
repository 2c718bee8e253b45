import type { Activation, Journal } from './activation.ts';
import { judge } from './ending.ts';
import { lookUp, ModelError, quoteAll } from './errors.ts';
import { execute, startWaiting } from './kernel.ts';
import { programOf, QUEUE } from './program.ts';
import type { Instruction, Program } from './program.ts';
import { mapValues } from './records.ts';
import { movesAt, statusOf } from './status.ts';
import type { ThreadStatus } from './status.ts';
import type { Ending, Move, Snapshot, TraceStep, Variant } from './trace.ts';
import type { Model, System } from './types.ts';
import { checkedSystem } from './validate.ts';
import { variantOf } from './variant.ts';
import { copy, nextInstruction, queryOf, startWorld } from './world.ts';
import type { World } from './world.ts';

/** One variant of a model, ready to run. No method changes the world that it is given. */
export interface Machine {
  lanes: Record<string, string>;
  system: System<unknown>;
  start: World;
  /** In thread order, then choice order. Empty once the run has ended. */
  moves(world: World): Move[];
  step(world: World, move: Move): World;
  /** Like `step`, and also tells what happened. */
  narrate(world: World, move: Move): { world: World; step: TraceStep };
  snapshot(world: World): Snapshot;
  /** Null while some thread can still move. */
  ending(world: World): Ending | null;
  status(world: World, thread: string): ThreadStatus;
}

/** Without a variant, this is the code as it crashed, in the usual set-up. */
export function createMachine(model: Model, variant: Partial<Variant> = {}): Machine {
  return machineOn(checkedSystem(model, variant), model.lanes);
}

/** For a model that the build has checked. A browser that calls only this never loads the checks. */
export function uncheckedMachine(model: Model, variant: Partial<Variant>): Machine {
  const { setup, changes } = variantOf(model, variant);
  const system = model.build(setup, (change) => changes.includes(change));
  return machineOn(system, model.lanes);
}

function machineOn(system: System<unknown>, lanes: Record<string, string>): Machine {
  const program = programOf(system, lanes);
  return {
    lanes,
    system,
    start: startWorld(program),
    moves: (world) => movesIn(program, world),
    step: (world, move) => perform(program, world, move).world,
    narrate(before, move) {
      const journal: Journal = { effects: [] };
      const { world, stack, instruction } = perform(program, before, move, journal);
      const { thread, lane, line } = instruction;
      const { effects, label = line.label } = journal;
      const say = journal.say ?? line.say ?? `${lanes[lane]}: ${label}.`;
      const after = snapshotOf(program, world);
      return { world, step: { move, thread, lane, label, say, stack, effects, after } };
    },
    snapshot: (world) => snapshotOf(program, world),
    ending: (world) =>
      world.failure ?? (movesIn(program, world).length > 0 ? null : judge(program, world)),
    status: (world, thread) =>
      statusOf(program, world, lookUp(program.routines, thread, 'thread', 'A request for status')),
  };
}

function movesIn(program: Program, world: World): Move[] {
  if (world.failure) return [];
  return program.order.flatMap((routine) => {
    const instruction = nextInstruction(world, routine);
    return instruction ? movesAt(program, world, instruction) : [];
  });
}

function perform(program: Program, world: World, move: Move, journal?: Journal): Activation {
  const instruction = instructionFor(program, world, move);
  const stack = [...instruction.stack];
  const activation = { program, instruction, world: copy(world), stack, journal };
  if (move.endsWith(QUEUE)) startWaiting(activation);
  else execute(activation, move.split(':')[1] ?? '');
  return activation;
}

function instructionFor(program: Program, world: World, move: Move): Instruction {
  const routine = program.routines[move.slice(0, move.indexOf('.'))];
  const instruction = routine && !world.failure && nextInstruction(world, routine);
  if (instruction && movesAt(program, world, instruction).includes(move)) return instruction;
  const possible = movesIn(program, world);
  const why = possible.length > 0 ? `Possible: ${quoteAll(possible)}.` : 'The run has ended.';
  throw new ModelError(`The move "${move}" is not possible here. ${why}`);
}

function snapshotOf({ system, routines }: Program, world: World): Snapshot {
  return {
    holders: mapValues(world.holders, (thread) => (thread && routines[thread]?.lane) ?? null),
    readers: mapValues(world.readers, (threads) =>
      [...new Set(threads)].flatMap((thread) => routines[thread]?.lane ?? []),
    ),
    objects: mapValues(world.objects, ({ life }) => life),
    gauges: mapValues(system.gauges, (read, label) =>
      read(world.state, queryOf(world, `Gauge "${label}"`)),
    ),
    bands: (system.bands ?? []).map((band) =>
      band.when(world.state, queryOf(world, `Band "${band.label}"`)),
    ),
  };
}
