/** Checks each entry of `safeBecause` against every run for which the reader would be told it. */
import { checkAll, checkEach, refuse } from '../../model/faults.ts';
import {
  allSetups,
  createMachine,
  explore,
  variantOf,
  type Ending,
  type Model,
  type Setup,
  type TraceStep,
} from '../../model/index.ts';
import { setupName } from '../kit/verdicts/versions.ts';
import { quoted } from '../kit/words/quoted.ts';
import { happened, isEvent, metAfter, type RunEvent } from './events.ts';
import { reasonFor } from './run.ts';
import type { Reason } from './scene.ts';

/** A reason with what its sentence asserts. Each list of events happens in order, or never does. */
interface ClaimedReason extends Reason {
  always: RunEvent[][];
  never: RunEvent[][];
}

interface Sample {
  setup: Setup;
  steps: TraceStep[];
  safe: boolean;
}

/** The unfixed model's graph in one set-up, with what each move did. */
interface Narrated {
  setup: Setup;
  states: { ending: Ending | null; edges: { to: number; step: TraceStep }[] }[];
}

function narrated(model: Model, setup: Setup): Narrated {
  const machine = createMachine(model, { setup, changes: [] });
  const states = explore(machine).states.map(({ world, ending, edges }) => ({
    ending,
    edges: edges.map(({ move, to }) => ({ to, step: machine.narrate(world, move).step })),
  }));
  return { setup, states };
}

/**
 * There are too many runs to list. Two that end in the same state, and have got equally far through
 * each list of events, pass or fail the same checks, so only the shortest is kept.
 */
function sampleRuns({ setup, states }: Narrated, lists: RunEvent[][]): Sample[] {
  const samples: Sample[] = [];
  // A Map keeps the order of insertion, so this is a breadth-first search.
  const visits = new Map([['', { index: 0, met: lists.map(() => 0), steps: [] as TraceStep[] }]]);
  for (const { index, met, steps } of visits.values()) {
    const { ending = null, edges = [] } = states[index] ?? {};
    if (ending) samples.push({ setup, steps, safe: ending.kind === 'clean' });
    for (const { to, step } of edges) {
      const next = lists.map((events, list) => metAfter(events, met[list] ?? 0, step));
      const key = `${to} ${next.join()}`;
      if (!visits.has(key)) visits.set(key, { index: to, met: next, steps: [...steps, step] });
    }
  }
  return samples;
}

function runName({ setup, steps }: Sample): string {
  const switches = setupName(setup);
  return `${switches && `when ${switches}, `}the run ${steps.map(({ move }) => move).join(', ')}`;
}

function listName(events: RunEvent[]): string {
  return events.map((event) => JSON.stringify(event)).join(' and then ');
}

/** A mistyped event would make a `never` true of every run. */
function checkEventsExist(events: RunEvent[], graphs: Narrated[]): void {
  const steps = graphs
    .flatMap(({ states }) => states)
    .flatMap(({ edges }) => edges.map(({ step }) => step));
  const known = new Set(steps.map(({ move, label }) => `${move} as ${label}`));
  refuse(
    events
      .filter((event) => !steps.some((step) => isEvent(event, step)))
      .map(
        (event) =>
          `safeBecause names ${listName([event])}, which no run does. The model has ${quoted(known)}.`,
      ),
  );
}

function checkClaims({ always, never, why }: ClaimedReason, told: Sample[]): void {
  for (const run of told) {
    const missing = always.find((events) => !happened(events, run.steps));
    const present = never.find((events) => happened(events, run.steps));
    const fault = missing ? `lacks ${listName(missing)}` : present && `has ${listName(present)}`;
    if (fault)
      throw new Error(
        `safeBecause says "${why}" But ${runName(run)} ${fault}. Reword it, or give such runs an entry of their own.`,
      );
  }
}

/** A reason that names only a set-up claims that the set-up is safe. These runs show otherwise. */
function againstSetup({ made, setup, always, never }: ClaimedReason, fitting: Sample[]): Sample[] {
  if (made.length + always.length + never.length > 0 || Object.keys(setup).length === 0) return [];
  const toldIn = new Set(fitting.filter(({ safe }) => safe).map((run) => run.setup));
  return [...toldIn].flatMap(
    (each) => fitting.find((run) => !run.safe && run.setup === each) ?? [],
  );
}

/**
 * Throws if a run contradicts an `always` or a `never`. An entry that only looks wrong, from its
 * `made` and `setup`, is returned in `doubts` instead: the build goes on, `unwound check` reports
 * it, and its sentence is left out in the set-ups that refute it.
 */
export function testReasons(
  model: Model,
  reasons: ClaimedReason[],
): { safeBecause: Reason[]; doubts: string[] } {
  const lists = reasons.flatMap(({ made, always, never }) => [made, ...always, ...never]);
  const graphs = allSetups(model).map((setup) => narrated(model, setup));
  checkAll(
    // `variantOf` throws if a switch or an option is not the model's.
    () => checkEach(reasons, ({ setup }) => variantOf(model, { setup })),
    () => checkEventsExist(lists.flat(), graphs),
  );
  const samples = graphs.flatMap((graph) => sampleRuns(graph, lists));
  const doubts: string[] = [];
  const safeBecause = checkEach(reasons, (reason) => {
    const { made, setup, why } = reason;
    const fitting = samples.filter((run) => reasonFor(reasons, run.setup, run.steps) === reason);
    const told = fitting.filter(({ safe }) => safe);
    checkClaims(reason, told);
    // The last entry is required, even where the others leave it no run.
    if (told.length === 0 && reason !== reasons.at(-1))
      doubts.push(
        `safeBecause never says "${why}" No safe run fits it, or an earlier entry takes them all.`,
      );
    const against = againstSetup(reason, fitting);
    if (against[0])
      doubts.push(
        `safeBecause says "${why}" But the set-up alone is not the reason: ${runName(against[0])} fails. Name more switches in "setup", or give its claims in "always" and "never".`,
      );
    return [...against.map((run) => ({ made, setup: run.setup, why: '' })), { made, setup, why }];
  }).flat();
  return { safeBecause, doubts };
}
