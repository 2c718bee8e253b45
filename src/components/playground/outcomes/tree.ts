/** Sorts every run of a model into a tree, by the order in which it meets a few named moves. */
import {
  matchesMove,
  type Failure,
  type Graph,
  type Machine,
  type Move,
  type Setup,
  type World,
} from '../../../model/index.ts';

export interface TurningPoint {
  label: string;
  /** Any of these moves. */
  moves: Move[];
  /** Only when the move has this label on the timeline. */
  as?: string;
  /** How many times it can count in one run. */
  times: number;
  /** The race window opens here. */
  opens?: boolean;
  /** Only in set-ups whose switches each have one of these options. */
  setup?: Record<string, string[]>;
}

export interface Branch {
  /** The turning points so far, by index, such as `/0/2`. One ending in `/-` meets no more. */
  path: string;
  /** Null for "nothing more of note happens". */
  point: number | null;
  children: Branch[];
}

export interface Judgement {
  canBeSafe: boolean;
  /** The shortest failing run, and the turning points that it meets after its branch ends. */
  failing: { moves: Move[]; failure: Failure; later: number[] } | null;
}

/** One variant of a model, searched. */
export interface Searched {
  machine: Machine;
  graph: Graph;
}

/** The path of runs that fit no branch. Every run of the unfixed code fits one. */
export const OFF_TREE = 'off';

export function leaf(path: string, point: number | null = null): Branch {
  return { path, point, children: [] };
}

export function pointsIn(points: readonly TurningPoint[], setup: Setup): TurningPoint[] {
  return points.filter((point) =>
    Object.entries(point.setup ?? {}).every(([name, options]) =>
      options.includes(setup[name] ?? ''),
    ),
  );
}

/** The turning point that a move is, given the ones already met, or -1. */
function pointOf(
  points: readonly TurningPoint[],
  machine: Machine,
  world: World,
  move: Move,
  path: string,
): number {
  return points.findIndex(
    ({ moves, as, times }, index) =>
      moves.some((each) => matchesMove(each, move)) &&
      path.split('/').filter((met) => met === String(index)).length < times &&
      (as === undefined || machine.narrate(world, move).step.label === as),
  );
}

function pointsOf(
  points: readonly TurningPoint[],
  machine: Machine,
  moves: readonly Move[],
): number[] {
  const met: number[] = [];
  let world = machine.start;
  for (const move of moves) {
    const point = pointOf(points, machine, world, move, met.join('/'));
    if (point >= 0) met.push(point);
    world = machine.step(world, move);
  }
  return met;
}

/** Whether every run from these states is safe, or every one fails. */
function isDecided({ states }: Graph, from: ReadonlySet<number>): boolean {
  const reached = new Set(from);
  const endings = new Set<boolean>();
  for (const index of reached) {
    const { ending = null, edges = [] } = states[index] ?? {};
    if (ending) endings.add(ending.kind === 'clean');
    for (const { to } of edges) reached.add(to);
  }
  return endings.size < 2;
}

/** A branch ends once all its runs are safe, or all fail. */
export function growTree(points: readonly TurningPoint[], { machine, graph }: Searched): Branch {
  const grow = (path: string, point: number | null, entries: Set<number>): Branch => {
    if (isDecided(graph, entries)) return leaf(path, point);
    const next = points.map(() => new Set<number>());
    let ends = false;
    for (const index of entries) {
      const state = graph.states[index];
      if (!state) continue;
      ends ||= state.ending !== null;
      // A move that is no turning point stays in this branch, so the loop visits its state too.
      for (const { move, to } of state.edges)
        (next[pointOf(points, machine, state.world, move, path)] ?? entries).add(to);
    }
    const children = next.flatMap((set, index) =>
      set.size > 0 ? grow(`${path}/${index}`, index, set) : [],
    );
    if (ends && children.length > 0) children.push(leaf(`${path}/-`));
    return { path, point, children };
  };
  return grow('', null, new Set([0]));
}

function childAt(branch: Branch, point: number | null): Branch {
  if (branch.children.length === 0) return branch;
  return branch.children.find((child) => child.point === point) ?? leaf(OFF_TREE, point);
}

/** How the runs that end at each leaf come out. A leaf that no run reaches is absent. */
export function judgeTree(
  points: readonly TurningPoint[],
  tree: Branch,
  { machine, graph }: Searched,
): Map<string, Judgement> {
  const judgements = new Map<string, Judgement>();
  // A Map keeps the order of insertion, so this is a breadth-first search.
  const visits = new Map([['0', { index: 0, branch: tree, moves: [] as Move[] }]]);
  for (const { index, branch, moves } of visits.values()) {
    const state = graph.states[index];
    if (!state) continue;
    if (state.ending) {
      const { path } = childAt(branch, null);
      const judgement = judgements.get(path) ?? { canBeSafe: false, failing: null };
      if (state.ending.kind === 'clean') judgement.canBeSafe = true;
      else
        judgement.failing ??= {
          moves,
          failure: state.ending,
          later: pointsOf(points, machine, moves).slice(branch.path.split('/').length - 1),
        };
      judgements.set(path, judgement);
    }
    for (const { move, to } of state.edges) {
      const point =
        branch.children.length > 0 ? pointOf(points, machine, state.world, move, branch.path) : -1;
      const next = point < 0 ? branch : childAt(branch, point);
      const key = `${to}${next.path}`;
      if (!visits.has(key)) visits.set(key, { index: to, branch: next, moves: [...moves, move] });
    }
  }
  return judgements;
}

/** The branch that one run has reached. */
export function pathOfRun(
  points: readonly TurningPoint[],
  tree: Branch,
  machine: Machine,
  moves: readonly Move[],
): string {
  const branch = pointsOf(points, machine, moves).reduce(childAt, tree);
  const world = moves.reduce((before, move) => machine.step(before, move), machine.start);
  return machine.ending(world) ? childAt(branch, null).path : branch.path;
}

export function leavesOf(branch: Branch): Branch[] {
  return branch.children.length > 0 ? branch.children.flatMap(leavesOf) : [branch];
}
