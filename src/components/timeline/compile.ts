import { z } from 'astro/zod';
import { codeOf, createMachine, explore, matchesMove, type Model } from '../../model/index.ts';
import { checkViewIds, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import type { Race, Steps } from '../kit/player/scene.ts';
import { quoted } from '../kit/words/quoted.ts';
import { castOf } from './chart/cast.ts';
import type { Chart } from './chart/types.ts';
import { compileRace, race } from './race.ts';
import type { Run, TimelineData } from './scene.ts';
import { beatEnds, findStory, story, tell, type Story } from './story.ts';

export const schema = z.strictObject({
  title: words,
  runs: z.array(story).min(1),
  /** The locks, objects and gauges to draw, by label. Defaults to all. */
  rows: z.array(words).optional(),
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
): { run: Omit<Run, 'cast'>; charts: Chart[]; race?: Race } {
  const machine = createMachine(model, story);
  const moves = findStory(story, model, explore(machine));
  const unused = story.hide.find((hidden) => !moves.some((move) => matchesMove(hidden, move)));
  if (unused)
    throw new Error(`Run "${story.id}" hides "${unused}", but its moves are ${quoted(moves)}.`);

  const dragging = race?.run === story.id ? compileRace(race, story, model, moves) : undefined;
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
  return { run, charts, race: dragging?.race };
}

export function compile(description: Description, materials: Materials): Steps<TimelineData> {
  const { title, runs: stories, rows, race } = description;
  checkViewIds(stories);
  const ids = stories.map(({ id }) => id);
  if (race && !ids.includes(race.run))
    throw new Error(`"race" names the run "${race.run}", but the runs are ${quoted(ids)}.`);
  const model = materials.model();
  const compiled = stories.map((story) => compileRun(story, model, description));
  const all = compiled.flatMap(({ charts }) => charts);
  const runs = compiled.map(({ run, charts }) => ({ ...run, cast: castOf(charts, { all }) }));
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
    race: compiled.find((each) => each.race)?.race,
    data: { runs },
  };
}
