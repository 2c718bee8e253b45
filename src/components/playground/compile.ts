import { z } from 'astro/zod';
import { checkAll, checkEach, refuse } from '../../model/faults.ts';
import { createMachine, replay, type Model } from '../../model/index.ts';
import { linkId, prose, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import { scatter } from '../kit/question/scatter.ts';
import { judgeVersion } from '../kit/verdicts/versions.ts';
import { quoted } from '../kit/words/quoted.ts';
import { castOfModel } from '../timeline/chart/model-cast.ts';
import { chartOf } from '../timeline/chart/chart.ts';
import { checkFixes, checkGame } from './checks.ts';
import { diffOf } from './diff.ts';
import { testReasons } from './reasons.ts';
import type { Game } from './run.ts';
import type { DiffLine, Fix } from './scene.ts';

const MOST_ROWS = 4;

/** A move, or a step that fits every field: its label on the timeline, and objects by their ids. */
const event = z.union([
  words,
  z
    .strictObject({
      /** The move's name. */
      move: words,
      /** Its label on the timeline. */
      as: words,
      /** The id of an object that it uses. */
      uses: words,
      /** The id of an object that it frees. */
      frees: words,
    })
    .partial()
    .refine((fields) => Object.keys(fields).length > 0, 'give "move", "as", "uses" or "frees"'),
]);

/** Each claim is one event, or a list of them in order. */
const claims = z
  .array(z.union([event.transform((one) => [one]), z.array(event).min(1)]))
  .default([]);

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words.default('Break it yourself'),
  /** Follows "Goal:". */
  goal: prose.max(110),
  /** The locks, objects and gauges to draw, by label: at most four. Defaults to all. */
  rows: z.array(words).optional(),
  /** Why a clean run was safe: the first entry whose set-up fits and whose events were `made`. */
  safeBecause: z
    .array(
      z.strictObject({
        /** Events that the run must have had, in this order. */
        made: z.array(event).default([]),
        /** The option that each of these switches must have. */
        setup: z.record(words, words).default({}),
        /** What the reader is told. */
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
        /** Its words in the tree of outcomes, such as "the timer fires". */
        label: words.max(36),
        /** Any one of these moves is the point. */
        moves: z.array(words).min(1),
        /** Only when the move has this label on the timeline. */
        as: words.optional(),
        /** How many times it can count in one run. */
        times: z.int().min(1).max(3).default(1),
        /** The race window opens here. */
        opens: z.boolean().optional(),
        /** Only in set-ups whose switches each have one of these options. */
        setup: z.record(words, z.array(words).min(1)).optional(),
      }),
    )
    .min(3),
  /** By a stable id: at least one that is right, and one that fails. The build positions a right one. */
  fixes: z.record(
    linkId,
    z.strictObject({
      /** The words on its button. */
      label: words,
      /** The model's `changes` that it makes. */
      changes: z.array(words).min(1),
      /** No order fails with it. Some order must fail with every other fix. */
      right: z.boolean().default(false),
      /** A part of the right fix that does harm alone, and so is not called "half a fix". */
      harmful: z.boolean().default(false),
      /** Why it works or fails. It is told after the search. */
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
  return scatter(all, ({ standing }) => standing === 'right', `fix ${slug}`);
}

function rowsOf({ rows }: Description, model: Model): string[] {
  const machine = createMachine(model);
  const known = chartOf(machine, replay(machine, [])).rows.map(({ label }) => label);
  const chosen = rows ?? known;
  const unknown = chosen.filter((row) => !known.includes(row));
  refuse([
    ...unknown.map((row) => `"rows" names "${row}", but the model has ${quoted(known)}.`),
    chosen.length > MOST_ROWS &&
      `A phone has room for ${MOST_ROWS} rows. Choose them in "rows" from ${quoted(known)}.`,
  ]);
  return chosen;
}

function diffFor(model: Model, { id, changes }: Fix): DiffLine[][] {
  const diff = diffOf(createMachine(model), createMachine(model, { changes }));
  if (diff.length > 0) return diff;
  throw new Error(`The fix "${id}" changes no line of code that the reader sees.`);
}

export function compile(description: Description, materials: Materials): PlaygroundScene {
  const { title, goal, safeBecause, turningPoints } = description;
  const model = materials.model();
  // Every other check searches the model, and would repeat this one's fault in its own words.
  judgeVersion(model, { fix: '', changes: [] });
  const fixes = fixesOf(description, materials);
  const [rows, diffs, { doubts, ...tested }] = checkAll(
    () => rowsOf(description, model),
    () => checkEach(fixes, (fix) => [fix.id, diffFor(model, fix)] as const),
    () => testReasons(model, safeBecause),
    () => checkGame(model, turningPoints),
    () => checkFixes(model, fixes),
  );
  const cast = castOfModel(model);
  return {
    kind: 'playground',
    title,
    model,
    data: {
      lesson: materials.path,
      goal,
      ...tested,
      turningPoints,
      fixes,
      rows,
      cast,
      realStack: null,
    },
    diffs: Object.fromEntries(diffs),
    doubts,
  };
}
