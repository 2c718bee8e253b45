import { z } from 'astro/zod';
import { checkAll, checkEach, refuse } from '../../model/faults.ts';
import {
  codeOf,
  createMachine,
  explore,
  matchesMove,
  replay,
  type Model,
} from '../../model/index.ts';
import { checkViewIds, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import type { Race, Slip, Steps } from '../kit/player/scene.ts';
import { quoted } from '../kit/words/quoted.ts';
import { castOf } from './chart/cast.ts';
import { chartOf } from './chart/chart.ts';
import type { Chart } from './chart/types.ts';
import { compileRace, race } from './race.ts';
import type { Run, TimelineData } from './scene.ts';
import { slipsOf } from './slips.ts';
import { beatEnds, findStory, story, tell, type Story } from './story.ts';

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words,
  /** The runs to play. With several, the reader switches between them. */
  runs: z.array(story).min(1),
  /** The locks, objects and gauges to draw, by label. Defaults to all. */
  rows: z.array(words).optional(),
  /** Adds a handle that makes one move earlier or later. */
  race: race.optional(),
});

type Description = z.output<typeof schema>;

/** Keeps the rows that are asked for, and that have something to show in one of the charts. */
function keepRows(charts: readonly Chart[], wanted?: string[]): void {
  const drawn = charts
    .flatMap(({ rows }) => rows)
    .filter(({ label, spans }) => spans.length > 0 && (wanted?.includes(label) ?? true));
  for (const chart of charts)
    chart.rows = chart.rows.filter((row) => drawn.some(({ label }) => label === row.label));
}

function compileRun(
  story: Story,
  model: Model,
  { rows, race }: Description,
): { run: Omit<Run, 'cast'>; charts: Chart[]; race?: Race; slips: Slip[] } {
  const machine = createMachine(model, story);
  const moves = findStory(story, model, explore(machine));
  const unused = story.hide.filter((hidden) => !moves.some((move) => matchesMove(hidden, move)));
  const [, dragging] = checkAll(
    () =>
      refuse(
        unused.map(
          (move) => `Run "${story.id}" hides "${move}", but its moves are ${quoted(moves)}.`,
        ),
      ),
    () => (race?.run === story.id ? compileRace(race, story, model, moves) : undefined),
  );
  const { chart, eventsIn } = tell(model, machine, story, moves, dragging?.index);
  const charts = [chart, ...(dragging?.charts ?? [])];
  keepRows(charts, rows);
  const running = machine.system.threads.filter(({ id }) =>
    charts.some(({ events }) => events.some(({ thread }) => thread === id)),
  );
  const run = {
    chart,
    stops: beatEnds(story, moves).map((end) =>
      end === moves.length ? chart.events.length : eventsIn(end),
    ),
    listings: Object.fromEntries(running.map((thread) => [thread.id, codeOf(thread)])),
    orders: dragging?.charts,
  };
  return { run, charts, race: dragging?.race, slips: slipsOf(story, replay(machine, moves)) };
}

/** Whether a row has anything to show is known only once every run is charted. This needs no run. */
function checkRowsExist({ rows = [], runs }: Description, model: Model): void {
  const known = checkEach(runs, (story) => {
    const machine = createMachine(model, story);
    return chartOf(machine, replay(machine, [])).rows.map(({ label }) => label);
  }).flat();
  refuseRows(rows.filter((row) => !known.includes(row)));
}

function refuseRows(unknown: string[]): void {
  refuse(
    unknown.map(
      (row) => `"rows" names "${row}", but no lock, object or gauge in these runs has that label.`,
    ),
  );
}

export function compile(description: Description, materials: Materials): Steps<TimelineData> {
  const { title, runs: stories, rows, race } = description;
  const ids = stories.map(({ id }) => id);
  const astray =
    race &&
    !ids.includes(race.run) &&
    `"race" names the run "${race.run}", but the runs are ${quoted(ids)}.`;
  const model = materials.model();
  const [, , compiled] = checkAll(
    () => checkViewIds(stories),
    () => refuse([astray]),
    () => checkEach(stories, (story) => compileRun(story, model, description)),
    () => checkRowsExist(description, model),
  );
  const all = compiled.flatMap(({ charts }) => charts);
  const runs = compiled.map(({ run, charts }) => ({ ...run, cast: castOf(charts, { all }) }));
  const drawn = runs.flatMap(({ chart }) => chart.rows.map(({ label }) => label));
  refuseRows(rows?.filter((row) => !drawn.includes(row)) ?? []);
  return {
    title,
    views: stories.map(({ id, label, beats }) => ({ id, label, steps: beats })),
    race: compiled.find((each) => each.race)?.race,
    slips: compiled.flatMap(({ slips }) => slips),
    data: { runs },
  };
}
