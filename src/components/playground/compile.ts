import { z } from 'astro/zod';
import { createMachine, replay, variantOf, type Model } from '../../model/index.ts';
import { plainId, prose, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import { scatter } from '../kit/question/scatter.ts';
import { quoted } from '../kit/words/quoted.ts';
import { castOfModel } from '../timeline/chart/model-cast.ts';
import { chartOf } from '../timeline/chart/chart.ts';
import { checkGame } from './checks.ts';
import { diffOf } from './diff.ts';
import { testReasons } from './reasons.ts';
import { firstRun, machineFor, type Game } from './run.ts';
import type { DiffLine, Fix } from './scene.ts';

const MOST_ROWS = 4;

/** A move, or a step that fits every field: its label on the timeline, and objects by their ids. */
const event = z.union([
  words,
  z
    .strictObject({ move: words, as: words, uses: words, frees: words })
    .partial()
    .refine((fields) => Object.keys(fields).length > 0, 'give "move", "as", "uses" or "frees"'),
]);

/** Each claim is one event, or a list of them in order. */
const claims = z
  .array(z.union([event.transform((one) => [one]), z.array(event).min(1)]))
  .default([]);

export const schema = z.strictObject({
  title: words.default('Break it yourself'),
  /** Follows "Goal:". */
  goal: prose.max(110),
  /** The locks, objects and gauges to draw, by label. Defaults to all. */
  rows: z.array(words).optional(),
  /** Why a clean run was safe: the first entry whose set-up fits and whose events were `made`. */
  safeBecause: z
    .array(
      z.strictObject({
        made: z.array(event).default([]),
        setup: z.record(words, words).default({}),
        why: prose,
        /** What `why` says did happen. The build tests it in every run for which `why` is told. */
        always: claims,
        /** What `why` says did not happen, tested likewise. */
        never: claims,
      }),
    )
    .refine(
      (all) => all.at(-1)?.made.length === 0 && Object.keys(all.at(-1)?.setup ?? {}).length === 0,
      'end with an entry that has no "made" or "setup", for every other run',
    ),
  /** The moves that decide the outcome: three to five in each set-up. */
  turningPoints: z
    .array(
      z.strictObject({
        label: words.max(36),
        moves: z.array(words).min(1),
        /** Only when the move has this label on the timeline. */
        as: words.optional(),
        times: z.int().min(1).max(3).default(1),
        /** The race window opens here. */
        opens: z.boolean().optional(),
        /** Only in set-ups whose switches each have one of these options. */
        setup: z.record(words, z.array(words).min(1)).optional(),
      }),
    )
    .min(3),
  /** By a stable id. The build positions a right one. `why` is told after the search. */
  fixes: z.record(
    plainId,
    z.strictObject({
      label: words,
      changes: z.array(words).min(1),
      right: z.boolean().default(false),
      /** A part of the right fix that does harm alone, and so is wrong, not half right. */
      harmful: z.boolean().default(false),
      why: prose,
    }),
  ),
});

type Description = z.output<typeof schema>;

export interface PlaygroundScene extends Game {
  kind: 'playground';
  title: string;
  diffs: Record<string, DiffLine[][]>;
  /** Entries of `safeBecause` that look wrong, each as a message for `unwound check`. */
  doubts: string[];
}

function fixesOf({ fixes }: Description, { slug }: Materials): Fix[] {
  const rightOnes = Object.values(fixes).filter(({ right }) => right);
  const all = Object.entries(fixes).map(([id, { label, changes, right, harmful, why }]): Fix => {
    const isPart = rightOnes.some((whole) =>
      changes.every((change) => whole.changes.includes(change)),
    );
    const standing = right ? 'right' : isPart && !harmful ? 'half' : 'wrong';
    return { id, label, changes, why, standing };
  });
  if (rightOnes.length === 0 || all.filter(({ standing }) => standing === 'wrong').length < 2) {
    throw new Error(
      'fixes: offer the right fix and at least two wrong ones that are not just parts of it.',
    );
  }
  return scatter(all, ({ standing }) => standing === 'right', `fix ${slug}`);
}

function rowsOf({ rows }: Description, model: Model): string[] {
  const machine = createMachine(model);
  const known = chartOf(machine, replay(machine, [])).rows.map(({ label }) => label);
  const unknown = rows?.find((row) => !known.includes(row));
  if (unknown) throw new Error(`"rows" names "${unknown}", but the model has ${quoted(known)}.`);
  const chosen = rows ?? known;
  if (chosen.length > MOST_ROWS)
    throw new Error(
      `A phone has room for ${MOST_ROWS} rows. Choose them in "rows" from ${quoted(known)}.`,
    );
  return chosen;
}

export function compile(description: Description, materials: Materials): PlaygroundScene {
  const { title, goal, safeBecause, turningPoints } = description;
  const model = materials.model();
  // `variantOf` throws if a switch or an option is not the model's.
  for (const { setup } of safeBecause) variantOf(model, { setup });
  for (const [name, options] of turningPoints.flatMap(({ setup = {} }) => Object.entries(setup)))
    for (const option of options) variantOf(model, { setup: { [name]: option } });
  const data = {
    lesson: materials.path,
    goal,
    safeBecause: [],
    turningPoints,
    fixes: fixesOf(description, materials),
    rows: rowsOf(description, model),
    cast: castOfModel(model),
    realStack: null,
  };
  const game = { model, data };
  const start = firstRun(game);
  const diffs = data.fixes.map(({ id }) => {
    const diff = diffOf(machineFor(game, start), machineFor(game, { ...start, fix: id }));
    if (diff.length === 0)
      throw new Error(`The fix "${id}" changes no line of code that the reader sees.`);
    return [id, diff] as const;
  });
  checkGame(game);
  const { doubts, ...tested } = testReasons(model, safeBecause);
  return {
    kind: 'playground',
    title,
    model,
    data: { ...data, ...tested },
    diffs: Object.fromEntries(diffs),
    doubts,
  };
}
