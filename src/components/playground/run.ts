/** The reader's run, and all that follows from it. */
import {
  replay,
  uncheckedMachine,
  variantOf,
  type Machine,
  type Model,
  type Move,
  type Setup,
  type Trace,
  type TraceStep,
  type World,
} from '../../model/index.ts';
import { happened } from './events.ts';
import type { PlaygroundData, Reason } from './scene.ts';

export interface Game {
  model: Model;
  data: PlaygroundData;
}

export interface SetupAndFix {
  setup: Setup;
  /** Empty for the code as it crashed. */
  fix: string;
}

export interface Run extends SetupAndFix {
  moves: readonly Move[];
  /** The index of the first move made for the reader by a link, replay or presentation remote. */
  givenFrom?: number;
}

/** The reader made every move of it. */
export function isOwn({ givenFrom }: Run): boolean {
  return givenFrom === undefined;
}

/** A run, with the state that it has reached. */
export interface Situation {
  run: Run;
  machine: Machine;
  trace: Trace;
  world: World;
  offers: Offer[];
}

/** A move that can be made now. */
export interface Offer {
  move: Move;
  lane: string;
  label: string;
  /** The calls that it would run in, innermost first. */
  stack: string[];
}

export function firstRun({ model }: Game): Run {
  return { setup: variantOf(model, {}).setup, fix: '', moves: [] };
}

export function machineFor({ model, data }: Game, { setup, fix }: SetupAndFix): Machine {
  const changes = fix === '' ? [] : data.fixes.find(({ id }) => id === fix)?.changes;
  if (!changes) throw new Error(`There is no fix "${fix}".`);
  return uncheckedMachine(model, { setup, changes });
}

/** The moves that can be made now, in the order of their buttons: lane by lane. */
export function offersIn(machine: Machine, world: World): Offer[] {
  const choices = new Map<Move, string>();
  for (const { id, lines } of machine.system.threads)
    for (const line of lines.filter((each) => typeof each === 'object'))
      for (const [choice, label] of Object.entries(line.choices ?? {}))
        choices.set(`${id}.${line.id}:${choice}`, label);
  const offers = machine.moves(world).map((move) => {
    const { lane, label, stack } = machine.narrate(world, move).step;
    return { move, lane, stack, label: choices.get(move) ?? label };
  });
  return Object.keys(machine.lanes).flatMap((lane) =>
    offers.filter((offer) => offer.lane === lane),
  );
}

/** Throws if the run names anything that the model does not have. */
export function situationOf(game: Game, run: Run): Situation {
  const machine = machineFor(game, run);
  const trace = replay(machine, run.moves);
  const world = run.moves.reduce((before, move) => machine.step(before, move), machine.start);
  return { run, machine, trace, world, offers: offersIn(machine, world) };
}

/** The move whose stack the failure carries: the first to warn, or else the one that faulted. */
export function failingStep({ ending, steps }: Trace): TraceStep | undefined {
  if (!ending || ending.kind === 'clean' || ending.kind === 'deadlock') return undefined;
  if (ending.kind === 'warning')
    return steps.find(({ effects }) => effects.some(({ kind }) => kind === 'warn'));
  return ending.stack.length > 0 ? steps.at(-1) : undefined;
}

export function outcomeOf({ trace: { ending } }: Situation): 'running' | 'crashed' | 'finished' {
  if (!ending) return 'running';
  return ending.kind === 'clean' ? 'finished' : 'crashed';
}

export function reasonFor<Each extends Reason>(
  reasons: readonly Each[],
  setup: Setup,
  steps: readonly TraceStep[],
): Each | undefined {
  return reasons.find(
    (reason) =>
      Object.entries(reason.setup).every(([name, option]) => setup[name] === option) &&
      happened(reason.made, steps),
  );
}
