/** Questions about an explored graph. Each answer is a shortest run. */
import type { Graph } from './explore.ts';
import { QUEUE } from './program.ts';
import type { Ending, Failure, Move } from './trace.ts';
import type { FailureKind, Reported } from './types.ts';

export interface FailingRun {
  moves: Move[];
  failure: Failure;
}

export interface RunQuery {
  /** Moves that the run makes in this order, with any others between them. */
  via: readonly Move[];
  ending: 'clean' | FailureKind;
  /** The innermost function of the failure. */
  in?: string;
  waits?: Reported['waits'];
}

/** The shortest run to the state with this index. */
export function runTo(graph: Graph, index: number): Move[] {
  const moves: Move[] = [];
  for (let at = graph.states[index]?.arrival; at; at = graph.states[at.from]?.arrival) {
    moves.push(at.move);
  }
  return moves.reverse();
}

/** Each distinct failure, nearest first. */
export function failures(graph: Graph): FailingRun[] {
  const found = new Map<string, FailingRun>();
  graph.states.forEach(({ ending }, index) => {
    if (!ending || ending.kind === 'clean') return;
    const key = JSON.stringify(ending);
    if (!found.has(key)) found.set(key, { moves: runTo(graph, index), failure: ending });
  });
  return [...found.values()];
}

export function shortestFailure(graph: Graph): FailingRun | null {
  return failures(graph)[0] ?? null;
}

/** A waypoint without a choice matches every choice of its line. To queue is not to run it. */
export function matchesMove(waypoint: Move, move: Move): boolean {
  return move === waypoint || (move.startsWith(`${waypoint}:`) && !move.endsWith(QUEUE));
}

interface Visit {
  state: number;
  /** How many waypoints lie behind. */
  passed: number;
  arrival: { from: Visit; move: Move } | null;
}

export function findRun(graph: Graph, query: RunQuery): Move[] | null {
  const { via } = query;
  const keyOf = (state: number, passed: number): number => state * (via.length + 1) + passed;
  // A Map keeps the order of insertion, so it is both the queue and the set of visits.
  const visits = new Map<number, Visit>([[0, { state: 0, passed: 0, arrival: null }]]);
  for (const visit of visits.values()) {
    const { ending = null, edges = [] } = graph.states[visit.state] ?? {};
    const waypoint = via[visit.passed];
    if (waypoint === undefined && endsAsAsked(ending, query)) return movesOf(visit);
    for (const { move, to } of edges) {
      const passed = visit.passed + (waypoint !== undefined && matchesMove(waypoint, move) ? 1 : 0);
      const key = keyOf(to, passed);
      if (!visits.has(key)) visits.set(key, { state: to, passed, arrival: { from: visit, move } });
    }
  }
  return null;
}

/** Each named thread is stuck as stated. Of several, none waits for itself or for a stranger. */
function waitsAsAsked({ threads, waits }: Failure, asked: Record<string, string>): boolean {
  const named = Object.keys(asked);
  return named.every((thread) => {
    const wait = waits?.[threads.indexOf(thread)];
    if (!wait || (wait.lock ?? wait.line) !== asked[thread]) return false;
    const others = named.length > 1 ? named.filter((other) => other !== thread) : named;
    return wait.lock === null || wait.holders.some((holder) => others.includes(holder));
  });
}

export function endsAsAsked(ending: Ending | null, query: Omit<RunQuery, 'via'>): boolean {
  if (ending?.kind !== query.ending) return false;
  if (ending.kind === 'clean') return query.in === undefined;
  const isThere = query.in === undefined || ending.stack[0] === query.in;
  return isThere && waitsAsAsked(ending, query.waits ?? {});
}

function movesOf(visit: Visit): Move[] {
  const moves: Move[] = [];
  for (let at = visit.arrival; at; at = at.from.arrival) moves.push(at.move);
  return moves.reverse();
}
