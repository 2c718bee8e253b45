import { z } from 'astro/zod';
import { accountOf, type Account } from '../../crash/trace/index.ts';
import { standingOf } from '../../crash/waits/circles.ts';
import { checkAll, checkEach, refuse } from '../../model/faults.ts';
import { CRASH_FILE, hue, prose, stepFields, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import type { Answer, Steps } from '../kit/player/scene.ts';
import { quoted } from '../kit/words/quoted.ts';
import { keyedLevels } from '../stack/keys.ts';
import { closingGap, foldedRows, MOST_COLUMNS, NO_STACK } from './columns.ts';
import type { WaitArrow, WaitColumn, WaitRow, WaitsData, WaitsStep } from './scene.ts';

const column = z.strictObject({
  /** Its heading. */
  name: words,
  /** How the report names it, such as "task 61". */
  detail: z.string().default(''),
  /** Its colour. */
  hue: hue.optional(),
  /** Replaces the figure's `file` for this column. */
  file: words.optional(),
  /** Which of the file's traces is its stack, from 0. Leave it out if none was printed. */
  trace: z.int().nonnegative().optional(),
  /** The frame in which it waits, if no arrow's `from` names it. */
  waitsAt: words.optional(),
  /** The frames that stay unfolded, besides those that an arrow or a lock names. */
  show: z.array(words).default([]),
  /** Words for the fold that holds a frame, such as "asleep". */
  folds: z.record(words, words).default({}),
  /** A shorter form of a frame's name, where the printed one is too long for a column. */
  labels: z.record(words, words).default({}),
  /** Each lock is a row under the `frame` that took it, or else at the foot. */
  holds: z
    .record(
      words,
      z.strictObject({
        /** The lock's name. */
        label: words,
        /** The function that took it. */
        frame: words.optional(),
        /** The report does not show it, so it is dashed. */
        inferred: z.boolean().optional(),
        /** It appears only with an arrow that ends at it. An inferred lock does so by default. */
        hidden: z.boolean().optional(),
      }),
    )
    .default({}),
});

const arrow = z.strictObject({
  /** `column.frame`, or only `column` if it has `waitsAt` or no stack. */
  from: words,
  /** `column.frame`, `column.lock` or `column`. */
  to: words,
  /** Completes "waits …", such as "for the suspend to end". */
  label: words,
  /** The report does not show it, so it is dashed. */
  inferred: z.boolean().default(false),
  /** Why a column is the wrong pick, by its id. */
  wrong: z.record(words, prose).default({}),
});

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words,
  /** The text file of the lesson that holds the traces. */
  file: words.default(CRASH_FILE),
  /** Up to four threads, by id. */
  columns: z
    .record(words, column)
    .refine((all) => Object.keys(all).length <= MOST_COLUMNS, 'keep to four, so that they fit'),
  /** Who waits for whom, by id. A step must draw each. */
  arrows: z.record(words, arrow).default({}),
  /** One picture each. */
  steps: z
    .array(
      z.strictObject({
        /** The ids of the arrows that appear, and stay. */
        draw: z.array(words).default([]),
        /** The id of an arrow whose end the reader must pick. The next step must draw it. */
        ask: words.optional(),
        /** Shows who is on the circle. Every arrow must be drawn by then. */
        conclude: z.boolean().default(false),
        ...stepFields,
      }),
    )
    .min(1),
});

type Description = z.output<typeof schema>;

function indexIn(ids: readonly string[], id: string, noun: string): number {
  if (ids.includes(id)) return ids.indexOf(id);
  throw new Error(`"${id}" is not ${noun}. There are ${quoted(ids) || 'none'}.`);
}

/** A frame's own name may hold dots, so only the first one divides. */
function endOf(place: string): { id: string; row: string | null } {
  const [id = '', ...row] = place.split('.');
  return { id, row: row.join('.') || null };
}

function accountFor(id: string, description: Description, materials: Materials): Account | null {
  const { trace, file = description.file } = description.columns[id] ?? {};
  if (trace === undefined) return null;
  const crash = materials.crash(file, { gapsShown: true });
  const stack = crash.stacks[trace];
  if (stack) return accountOf(crash, stack);
  throw new Error(
    `Column "${id}" wants trace ${trace}, but ${file} has ${crash.stacks.length}, from 0.`,
  );
}

function columnsOf(description: Description, materials: Materials): WaitColumn[] {
  const arrows = Object.values(description.arrows);
  return checkEach(Object.entries(description.columns), ([id, own]) => {
    const { name, detail, show, folds, labels, holds } = own;
    const account = accountFor(id, description, materials);
    const frames = account ? keyedLevels(account) : [];
    const rowsAt = (end: 'from' | 'to'): (string | null)[] =>
      arrows.map((each) => endOf(each[end])).flatMap((at) => (at.id === id ? [at.row] : []));
    const [waitsAt, elsewhere] = new Set([
      ...rowsAt('from').map((row) => row ?? own.waitsAt ?? null),
      ...(own.waitsAt ? [own.waitsAt] : []),
    ]);
    const astray =
      (elsewhere !== undefined || (waitsAt === null && frames.length > 0)) &&
      `Start every arrow from "${id}" at the one frame in which it waits.`;

    const takers = Object.values(holds).map(({ frame }) => frame);
    const ends = rowsAt('to').filter((row) => !(row && Object.hasOwn(holds, row)));
    const shown = [...show, waitsAt, ...takers, ...ends].flatMap((key) => key ?? []);
    const keys = frames.map(({ key }) => key);
    const named = [...shown, ...Object.keys({ ...folds, ...labels })];
    checkAll(
      () => refuse([astray]),
      () => checkEach(named, (key) => indexIn(keys, key, `a frame of "${id}"`)),
    );

    const locksUnder = (taker?: string): WaitRow[] =>
      Object.entries(holds)
        .filter(([, { frame }]) => frame === taker)
        .map(([key, { label, inferred, hidden = inferred }]) => ({
          key,
          kind: 'lock',
          label,
          inferred,
          hidden,
        }));
    const stack = account
      ? [...foldedRows(frames, new Set(shown), folds), ...closingGap(account)]
      : [NO_STACK];
    const rows = stack.flatMap((row) => [
      { ...row, label: labels[row.key] ?? row.label },
      ...locksUnder(row.key),
    ]);
    return {
      name,
      detail,
      hue: own.hue,
      rows: [...rows, ...locksUnder()],
      waitsAt: waitsAt === null ? NO_STACK.key : (waitsAt ?? null),
    };
  });
}

function arrowsOf({ columns, arrows }: Description): WaitArrow[] {
  const columnOf = (id: string): number => indexIn(Object.keys(columns), id, 'a column');
  return checkEach(Object.values(arrows), ({ from, to, label, inferred, wrong }) => {
    const { id, row } = endOf(to);
    const [start = 0, end = 0] = checkEach([endOf(from).id, id, ...Object.keys(wrong)], columnOf);
    return { from: start, to: end, row, label, inferred };
  });
}

function stepsOf({ arrows, steps }: Description): WaitsStep[] {
  const ids = Object.keys(arrows);
  const arrowOf = (id: string): number => indexIn(ids, id, 'an arrow');
  // A mistyped arrow would also seem never to be drawn.
  checkEach(
    steps.flatMap(({ draw, ask }) => (ask === undefined ? draw : [...draw, ask])),
    arrowOf,
  );
  const deadline = steps.findIndex(({ conclude }, index) => conclude || index === steps.length - 1);
  return checkEach(steps, ({ ask }, index) => {
    const soFar = steps.slice(0, index + 1);
    const drawn = soFar.flatMap(({ draw }) => draw);
    const missing = index === deadline ? ids.filter((id) => !drawn.includes(id)) : [];
    refuse([
      ask !== undefined &&
        (drawn.includes(ask) || !steps[index + 1]?.draw.includes(ask)) &&
        `Step ${index + 1} asks for "${ask}", so the next must be the first to draw it.`,
      ...missing.map((id) => `Draw the arrow "${id}" by step ${index + 1}.`),
    ]);
    return {
      drawn: [...new Set(drawn.map(arrowOf))],
      asked: ask === undefined ? null : arrowOf(ask),
      concluded: soFar.some(({ conclude }) => conclude),
    };
  });
}

function answersOf({ columns, arrows }: Description, ask?: string): Answer[] | undefined {
  const asked = arrows[ask ?? ''];
  if (!asked) return undefined;
  const waiter = endOf(asked.from).id;
  return Object.entries(columns).map(([id, { name }]) => {
    if (id === endOf(asked.to).id) return { label: name };
    const why = asked.wrong[id] ?? 'Who must finish before the wait can end?';
    return { label: name, reply: `**Not ${id === waiter ? 'itself' : name}.** ${why}` };
  });
}

export function compile(description: Description, materials: Materials): Steps<WaitsData> {
  const { title } = description;
  const [arrows, columns, pictures] = checkAll(
    () => arrowsOf(description),
    () => columnsOf(description, materials),
    () => stepsOf(description),
  );
  const { circles, bystanders } = standingOf(arrows);
  const data = { columns, arrows, steps: pictures, circles, bystanders };
  const steps = description.steps.map(({ caption, claim, ask }) => ({
    caption,
    claim,
    answers: answersOf(description, ask),
  }));
  return { title, views: [{ id: 'waits', label: title, steps }], data };
}
