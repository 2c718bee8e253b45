/** Makes one move of a run earlier or later, and lets the model say how each order ends. */
import { matchesMove, type Machine, type Move, type World } from '../../model/index.ts';

/** A run that is still going after this many moves is going round a loop. */
const LONGEST = 200;

export interface Order {
  moves: Move[];
  /** How many moves come before the one that is dragged. */
  at: number;
}

interface Progress {
  world: World;
  moves: Move[];
  /** The story's moves that have not been made. */
  script: Move[];
}

function threadOf(move: Move): string {
  return move.slice(0, move.indexOf('.'));
}

/** The story's next move if it can be made, or else that thread's own, or else the model's first. */
function choose(possible: readonly Move[], script: readonly Move[]): Move | undefined {
  for (const wanted of script) {
    const own = possible.filter((move) => threadOf(move) === threadOf(wanted));
    if (own.length > 0) return script.find((move) => own.includes(move)) ?? own[0];
  }
  return possible[0];
}

function after(machine: Machine, { world, moves, script }: Progress, move: Move): Progress {
  const made = script.indexOf(move);
  return {
    world: machine.step(world, move),
    moves: [...moves, move],
    script: script.filter((_, index) => index !== made),
  };
}

function finish(machine: Machine, from: Progress, thread: string): Move[] {
  let progress = from;
  while (progress.moves.length < LONGEST) {
    const possible = machine.moves(progress.world);
    const own = possible.filter((move) => threadOf(move) === thread);
    const move = choose(own.length > 0 ? own : possible, progress.script);
    if (!move) return progress.moves;
    progress = after(machine, progress, move);
  }
  throw new Error(`A run that starts ${from.moves.join(', ')} never ends. Drag another move.`);
}

/**
 * One run for each moment at which the move at `index` of the story could be made. The rule: its
 * thread is held back until that moment, and then runs whenever it can. The others keep the story's
 * order where they can, and take the model's after that.
 */
export function ordersOf(machine: Machine, story: readonly Move[], index: number): Order[] {
  const dragged = story[index] ?? '';
  const [line = ''] = dragged.split(':');
  const times = (moves: readonly Move[]): number =>
    moves.filter((move) => matchesMove(line, move)).length;
  const orders: Order[] = [];
  const seen = new Set<string>();
  let progress: Progress | undefined = { world: machine.start, moves: [], script: [...story] };
  while (progress && progress.moves.length < LONGEST && !seen.has(JSON.stringify(progress.world))) {
    const { world, moves, script }: Progress = progress;
    seen.add(JSON.stringify(world));
    const isDue = times(moves) === times(story.slice(0, index));
    const possible = machine.moves(world);
    if (isDue && possible.includes(dragged)) {
      const run = finish(machine, after(machine, progress, dragged), threadOf(dragged));
      orders.push({ moves: run, at: moves.length });
    }
    const next = choose(
      possible.filter((move) => !(isDue && move.split(':')[0] === line)),
      script,
    );
    progress = next === undefined ? undefined : after(machine, progress, next);
  }
  return orders;
}
