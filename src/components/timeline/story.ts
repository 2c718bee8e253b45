/** Finds the run that an author's beats describe, and charts it. */
import { z } from 'astro/zod';
import { refuse } from '../../model/faults.ts';
import {
  failures,
  findRun,
  isReported,
  matchesMove,
  replay,
  type FailureKind,
  type Graph,
  type Machine,
  type Model,
  type Move,
  type Reported,
  type Trace,
  type TraceStep,
} from '../../model/index.ts';
import { linkId, stepFields, words } from '../kit/define/fields.ts';
import { quoted } from '../kit/words/quoted.ts';
import { chartOf } from './chart/chart.ts';
import { warns } from './chart/timed-run.ts';
import type { Chart } from './chart/types.ts';

export const story = z.strictObject({
  /** Names it in links. */
  id: linkId,
  /** The words on its button. */
  label: words,
  /** An option for each of these switches. The others keep their first. */
  setup: z.record(words, words).optional(),
  /** The model's `changes` to run it with. */
  changes: z.array(words).optional(),
  /** How the run must end. `reported` is the model's own account of the real crash. */
  ending: z.union([
    z.enum(['reported', 'clean']),
    z.strictObject({
      /** Any other failure, by its kind. */
      kind: z.custom<FailureKind>(),
      /** The innermost function of that failure. */
      in: words.optional(),
      /** For a deadlock: who waits for what, as in the model's `reported`. */
      waits: z.record(words, words).optional(),
    }),
  ]),
  /** Moves too small to draw. Their effects still show. */
  hide: z.array(words).default([]),
  /** One step each. A beat plays the run up to the moves in `through`; with none, nothing moves. */
  beats: z
    .array(
      z.strictObject({
        /** Moves to make, in this order. The explorer fills in those between them. */
        through: z.array(words).default([]),
        ...stepFields,
      }),
    )
    .min(1),
});

export type Story = z.output<typeof story>;

function goalOf(
  { ending }: Story,
  model: Model,
): Partial<Omit<Reported, 'kind'>> & { kind: FailureKind | 'clean' } {
  if (ending === 'clean') return { kind: 'clean' };
  if (ending !== 'reported') return ending;
  if (!model.reported)
    throw new Error('A run ends as "reported", but the model has no "reported" failure.');
  return model.reported;
}

function describe(kind: string, functionName?: string): string {
  return functionName ? `${kind} in ${functionName}` : kind;
}

export function findStory(story: Story, model: Model, graph: Graph): Move[] {
  const goal = goalOf(story, model);
  const via = story.beats.flatMap(({ through }) => through);
  const search = (waypoints: Move[]): Move[] | null =>
    findRun(graph, { ...goal, via: waypoints, ending: goal.kind });
  const moves = search(via);
  if (moves) return moves;
  const known = new Set(graph.states.flatMap(({ edges }) => edges.map(({ move }) => move)));
  const unknown = via.filter((waypoint) => ![...known].some((move) => matchesMove(waypoint, move)));
  const faults = unknown.map(
    (waypoint) =>
      `Run "${story.id}" goes through "${waypoint}", but no run of this set-up makes that move. Its moves are ${quoted(known)}.`,
  );
  const wanted = `"${describe(goal.kind, goal.in)}"`;
  if (!search([])) {
    const found = new Set(
      failures(graph).map(({ failure }) => describe(failure.kind, failure.stack[0])),
    );
    faults.push(
      `Run "${story.id}" must end in ${wanted}, but the model never does. Its failures here: ${quoted(found) || 'none'}.`,
    );
  }
  refuse(faults);
  const stuck = via.findIndex((_, index) => !search(via.slice(0, index + 1)));
  throw new Error(
    `Run "${story.id}" cannot make the move "${via[stuck]}" (waypoint ${stuck + 1}) and still end in ${wanted}.`,
  );
}

/** How many moves have been made by the end of each beat. The last beat with moves ends the run. */
export function beatEnds({ beats }: Story, moves: readonly Move[]): number[] {
  const lastMoving = beats.findLastIndex(({ through }) => through.length > 0);
  let made = 0;
  return beats.map(({ through }, beat) => {
    for (const waypoint of through) {
      made = 1 + moves.findIndex((move, index) => index >= made && matchesMove(waypoint, move));
    }
    return beat >= lastMoving ? moves.length : made;
  });
}

/** One run of a story's machine. */
export interface Telling {
  trace: Trace;
  chart: Chart;
  /** How many events the first `count` moves draw. */
  eventsIn(count: number): number;
}

/** A hidden move is drawn all the same if it warns, fails or is `kept`. */
export function tell(
  model: Model,
  machine: Machine,
  { hide }: Story,
  moves: readonly Move[],
  kept?: number,
): Telling {
  const trace = replay(machine, moves);
  const { steps, ending } = trace;
  const failing = ending && ending.kind !== 'clean' ? ending : undefined;
  const isShown = (step: TraceStep): boolean =>
    !hide.some((hidden) => matchesMove(hidden, step.move)) ||
    warns(step) ||
    step === steps[kept ?? -1] ||
    (step === steps.at(-1) && failing?.threads.includes(step.thread) === true);
  const chart = chartOf(machine, trace, isShown);
  const eventsIn = (count: number): number => steps.slice(0, count).filter(isShown).length;
  if (failing && isReported(model, failing)) {
    const isCause = (tone?: string): boolean =>
      tone !== undefined && (tone === 'warning') === (failing.kind === 'warning');
    chart.reportedAt = chart.events.findIndex(({ tone }) => isCause(tone));
  }
  if (kept !== undefined) chart.draggedAt = eventsIn(kept);
  return { trace, chart, eventsIn };
}
