/** What the searches of one version of a model, in all its set-ups, add up to. */
import type { Graph } from './explore.ts';
import { endsAsAsked, failures, type FailingRun } from './runs.ts';
import type { Failure } from './trace.ts';
import type { Model, Setup } from './types.ts';

export interface Verdict {
  states: number;
  setups: number;
  /** False if a search hit its limit. Then finding nothing proves nothing. */
  complete: boolean;
  limit: number;
  counterexample: (FailingRun & { setup: Setup }) | null;
  /** Where the reported crash can still happen: in the usual set-up, only in another, or nowhere. */
  reportedRemains: 'usual' | 'elsewhere' | null;
}

/** A deadlock in which a thread wants a lock that it holds. */
export function waitsForItself({ threads = [], waits = [] }: Partial<Failure>): boolean {
  return threads.some((thread, index) => waits[index]?.holders.includes(thread));
}

export function isReported({ reported }: Model, failure: Failure): boolean {
  return reported !== undefined && endsAsAsked(failure, { ...reported, ending: reported.kind });
}

/**
 * `results` starts with the default set-up. The failure shown is from a set-up that differs from it
 * in the fewest switches, so each of them matters: put any back, and no order fails.
 */
export function verdictOf(
  model: Model,
  results: readonly { graph: Graph; setup: Setup }[],
): Verdict {
  const found = results.map(({ graph, setup }) =>
    failures(graph).map((run) => ({ ...run, setup })),
  );
  const changed = ({ setup }: { setup: Setup }): number =>
    Object.keys(setup).filter((id) => setup[id] !== results[0]?.setup[id]).length;
  const [shortest = null] = found
    .flat()
    .sort((a, b) => changed(a) - changed(b) || a.moves.length - b.moves.length);
  const first = found.findIndex((runs) => runs.some(({ failure }) => isReported(model, failure)));
  return {
    states: results.reduce((sum, { graph }) => sum + graph.states.length, 0),
    setups: results.length,
    complete: results.every(({ graph }) => graph.complete),
    limit: results[0]?.graph.limit ?? 0,
    counterexample: shortest,
    reportedRemains: first < 0 ? null : first === 0 ? 'usual' : 'elsewhere',
  };
}
