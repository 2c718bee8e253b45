/** Finds state that grows without end, long before a search would reach its limit. */
import type { Machine, Move, World } from '../../../model/index.ts';

const WALKS = 24;
const WALK_LENGTH = 120;
/** A loop that still makes new states after this many rounds is taken to have no bound. */
const ROUNDS = 500;
const LARGEST_WORLD = 100_000;

interface Growth {
  /** Moves that can be made again and again, each time reaching a new state. */
  loop: Move[];
  /** What differs after many rounds, such as `state.tries (reaches 501)`. */
  parts: string[];
}

function sizeOf(value: unknown): number {
  if (typeof value === 'number') return Math.abs(value);
  return JSON.stringify(value)?.length ?? 0;
}

function grown(path: string, before: unknown, after: unknown): string[] {
  if (typeof after !== 'object' || after === null) {
    if (Math.abs(sizeOf(after) - sizeOf(before)) < ROUNDS / 10) return [];
    return [`${path} (${typeof after === 'number' ? `reaches ${after}` : 'gets ever longer'})`];
  }
  const old = (before ?? {}) as Record<string, unknown>;
  const count = Object.keys(after).length;
  if (count - Object.keys(old).length >= ROUNDS / 10) return [`${path} (reaches ${count} items)`];
  return Object.entries(after).flatMap(([key, part]) => grown(`${path}.${key}`, old[key], part));
}

function partsOf(before: World, after: World): string[] {
  const parts = [
    ...grown('state', before.state, after.state),
    ...Object.entries(after.queues).flatMap(([id, queue]) =>
      grown(`the queue "${id}"`, before.queues[id], queue),
    ),
    ...grown('the list of warnings', before.warnings, after.warnings),
  ];
  return parts.length > 0 ? parts : ['state'];
}

/** The world after many rounds of a loop, unless the loop ends or comes back to a state. */
function afterRepeating(machine: Machine, start: World, loop: Move[]): World | undefined {
  const seen = new Set<string>();
  let world = start;
  for (let round = 0; round < ROUNDS; round++) {
    for (const move of loop) {
      if (!machine.moves(world).includes(move)) return undefined;
      world = machine.step(world, move);
    }
    const key = JSON.stringify(world);
    if (seen.has(key)) return undefined;
    if (key.length > LARGEST_WORLD) break;
    seen.add(key);
  }
  return world;
}

/** Makes seeded random moves, and repeats any series that returns every thread to where it was. */
export function findGrowth(machine: Machine): Growth | undefined {
  let seed = 1;
  const pick = (moves: Move[]): Move | undefined => {
    seed = (seed * 48271) % 2147483647;
    return moves[seed % moves.length];
  };
  const tried = new Set<string>();
  for (let walk = 0; walk < WALKS; walk++) {
    const made: Move[] = [];
    const visits = new Map<string, number>();
    let world = machine.start;
    while (made.length < WALK_LENGTH) {
      const positions = JSON.stringify(world.positions);
      const loop = made.slice(visits.get(positions) ?? made.length);
      const attempt = JSON.stringify([world, loop]);
      const after = loop.length > 0 && !tried.has(attempt) && afterRepeating(machine, world, loop);
      if (after) return { loop, parts: partsOf(world, after) };
      tried.add(attempt);
      visits.set(positions, made.length);
      const move = pick(machine.moves(world));
      if (move === undefined) break;
      made.push(move);
      world = machine.step(world, move);
    }
  }
  return undefined;
}
