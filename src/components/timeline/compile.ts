import { z } from 'astro/zod';
import {
  createMachine,
  explore,
  failures,
  findRun,
  matchesMove,
  replay,
  type FailureKind,
  type Graph,
  type Model,
  type Move,
  type TraceStep,
} from '../../model/index.ts';
import { checkViewIds, plainId, stepFields, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import type { Steps } from '../kit/player/scene.ts';
import { quoted } from '../kit/words/quoted.ts';
import { chartOf, idleLanes } from './chart.ts';
import type { TimelineData } from './scene.ts';

const story = z.strictObject({
  id: plainId,
  label: words,
  setup: z.record(words, words).optional(),
  changes: z.array(words).optional(),
  /** `reported` is the model's own account of the real crash. */
  ending: z.union([
    z.enum(['reported', 'clean']),
    z.strictObject({ kind: z.custom<FailureKind>(), in: words.optional() }),
  ]),
  /** Moves too small to draw. Their effects still show. */
  hide: z.array(words).default([]),
  /** One step each. A beat plays the run up to the moves in `through`; with none, nothing moves. */
  beats: z.array(z.strictObject({ through: z.array(words).default([]), ...stepFields })).min(1),
});

export const schema = z.strictObject({
  title: words,
  runs: z.array(story).min(1),
  /** The locks, objects and gauges to draw, by label. Defaults to all. */
  rows: z.array(words).optional(),
});

type Story = z.output<typeof story>;

function goalOf({ ending }: Story, model: Model): { kind: FailureKind | 'clean'; in?: string } {
  if (ending === 'clean') return { kind: 'clean' };
  if (ending !== 'reported') return ending;
  if (!model.reported)
    throw new Error('A run ends as "reported", but the model has no "reported" failure.');
  return model.reported;
}

function describe(kind: string, functionName?: string): string {
  return functionName ? `${kind} in ${functionName}` : kind;
}

function findStory(story: Story, model: Model, graph: Graph): Move[] {
  const goal = goalOf(story, model);
  const via = story.beats.flatMap(({ through }) => through);
  const search = (waypoints: Move[]): Move[] | null =>
    findRun(graph, { via: waypoints, ending: goal.kind, in: goal.in });
  const moves = search(via);
  if (moves) return moves;
  const known = new Set(graph.states.flatMap(({ edges }) => edges.map(({ move }) => move)));
  const unknown = via.find((waypoint) => ![...known].some((move) => matchesMove(waypoint, move)));
  if (unknown) {
    throw new Error(
      `Run "${story.id}" goes through "${unknown}", but no run of this set-up makes that move. Its moves are ${quoted(known)}.`,
    );
  }
  const wanted = `"${describe(goal.kind, goal.in)}"`;
  if (!search([])) {
    const found = new Set(
      failures(graph).map(({ failure }) => describe(failure.kind, failure.stack[0])),
    );
    throw new Error(
      `Run "${story.id}" must end in ${wanted}, but the model never does. Its failures here: ${quoted(found) || 'none'}.`,
    );
  }
  const stuck = via.findIndex((_, index) => !search(via.slice(0, index + 1)));
  throw new Error(
    `Run "${story.id}" cannot make the move "${via[stuck]}" (waypoint ${stuck + 1}) and still end in ${wanted}.`,
  );
}

/** How many moves have been made by the end of each beat. The last beat with moves ends the run. */
function beatEnds({ beats }: Story, moves: readonly Move[]): number[] {
  const lastMoving = beats.findLastIndex(({ through }) => through.length > 0);
  let made = 0;
  return beats.map(({ through }, beat) => {
    for (const waypoint of through) {
      made = 1 + moves.findIndex((move, index) => index >= made && matchesMove(waypoint, move));
    }
    return beat >= lastMoving ? moves.length : made;
  });
}

function compileRun(story: Story, model: Model, rows?: string[]): TimelineData['runs'][number] {
  const machine = createMachine(model, story);
  const moves = findStory(story, model, explore(machine));
  const unused = story.hide.find((hidden) => !moves.some((move) => matchesMove(hidden, move)));
  if (unused)
    throw new Error(`Run "${story.id}" hides "${unused}", but its moves are ${quoted(moves)}.`);

  const trace = replay(machine, moves);
  const isShown = ({ move }: TraceStep): boolean =>
    !story.hide.some((hidden) => matchesMove(hidden, move));
  const chart = chartOf(machine, trace, isShown);
  return {
    chart: {
      ...chart,
      idle: idleLanes(chart),
      rows: chart.rows.filter(
        ({ label, spans }) => spans.length > 0 && (rows?.includes(label) ?? true),
      ),
    },
    stops: beatEnds(story, moves).map((end) =>
      end === moves.length ? chart.events.length : trace.steps.slice(0, end).filter(isShown).length,
    ),
  };
}

export function compile(
  { title, runs: stories, rows }: z.output<typeof schema>,
  materials: Materials,
): Steps<TimelineData> {
  checkViewIds(stories);
  const model = materials.model();
  const runs = stories.map((story) => compileRun(story, model, rows));
  const unknown = rows?.find(
    (row) => !runs.some(({ chart }) => chart.rows.some(({ label }) => label === row)),
  );
  if (unknown)
    throw new Error(
      `"rows" names "${unknown}", but no lock, object or gauge in these runs has that label.`,
    );
  return {
    title,
    views: stories.map(({ id, label, beats }) => ({ id, label, steps: beats })),
    data: { runs },
  };
}
