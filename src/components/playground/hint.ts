/** Finds the way to a failure, and to a new one for a reader who has already caused some. */
import {
  failures,
  isReported,
  type Failure,
  type Graph,
  type Model,
  type Move,
} from '../../model/index.ts';

type Goal = (failure: Failure) => boolean;

export type Hint =
  | { kind: 'move'; move: Move; distance: number; failure: Failure }
  /** No failure is left, but this one was within reach after the first `keep` moves. */
  | { kind: 'back'; keep: number; failure: Failure }
  | { kind: 'none' | 'unfinished' };

/** What is left to cause, best first: the reported failure by each route, then other kinds. */
export function goalsAfter(model: Model, caused: readonly Failure[]): Goal[] {
  const isNewKind: Goal = ({ kind }) => !caused.some((old) => old.kind === kind);
  return [
    (failure) =>
      isReported(model, failure) &&
      !caused.some((old) => isReported(model, old) && old.freedBy === failure.freedBy),
    (failure) => isNewKind(failure) && failure.stack[0] === model.reported?.in,
    isNewKind,
  ];
}

/** The nearest failure that meets the first goal that any does. */
export function failureFor(goals: Goal[], graph: Graph): Failure | undefined {
  const all = failures(graph).map(({ failure }) => failure);
  return goals.flatMap((goal) => all.filter(goal))[0];
}

/** A breadth-first search for the nearest failure that meets the goal. */
function wayTo({ states }: Graph, from: number, goal: Goal): (Hint & { kind: 'move' }) | null {
  const ways = new Map<number, { move: Move; distance: number }>([
    [from, { move: '', distance: 0 }],
  ]);
  for (const [index, way] of ways) {
    const { ending = null, edges = [] } = states[index] ?? {};
    if (ending && ending.kind !== 'clean' && goal(ending))
      return { kind: 'move', ...way, failure: ending };
    for (const { move, to } of edges) {
      if (!ways.has(to)) ways.set(to, { move: way.move || move, distance: way.distance + 1 });
    }
  }
  return null;
}

/** The first move of the shortest way to the best goal in reach. After a failure, only new ones count. */
export function hintFor(
  model: Model,
  graph: Graph,
  moves: readonly Move[],
  caused: readonly Failure[] = [],
): Hint {
  const visited = [0];
  for (const move of moves) {
    const next = graph.states[visited.at(-1) ?? 0]?.edges.find((edge) => edge.move === move);
    if (!next) return { kind: 'unfinished' };
    visited.push(next.to);
  }
  const here = visited.pop() ?? 0;
  const ending = graph.states[here]?.ending;
  const goals = goalsAfter(model, caused);
  if (!ending || ending.kind === 'clean') {
    goals.push(
      (failure) => isReported(model, failure),
      () => true,
    );
    for (const goal of goals) {
      const way = wayTo(graph, here, goal);
      if (way) return way;
    }
  }
  if (!graph.complete) return { kind: 'unfinished' };
  for (const goal of goals) {
    for (const [keep, index] of [...visited.entries()].reverse()) {
      const way = wayTo(graph, index, goal);
      if (way) return { kind: 'back', keep, failure: way.failure };
    }
  }
  return { kind: 'none' };
}
