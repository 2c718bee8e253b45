import { pairs } from 'd3-array';
import { z } from 'astro/zod';
import { checkAll, checkEach, refuse } from '../../model/faults.ts';
import { checkViewIds, linkId, stepFields, words } from '../kit/define/fields.ts';
import type { Steps } from '../kit/player/scene.ts';
import { quoted } from '../kit/words/quoted.ts';
import type { FlowData, FlowLine, FlowStep, Hop } from './scene.ts';
import { checkSize, isStatement, linesOf, rowOf } from './sketch.ts';

const MOST_WATCHED = 3;

const brief = words.max(14, 'keep it to 14 characters, so that it fits on a phone');

const view = z.strictObject({
  /** Names it in links. */
  id: linkId,
  /** The words on its button. */
  label: words,
  /** Shows the code's `+` lines instead of its `-` lines. */
  patched: z.boolean().default(false),
  /** One picture each. The first must name a line. */
  steps: z
    .array(
      z.strictObject({
        ...stepFields,
        /** The lines that run, in order, each named by part of its text. May be empty. */
        through: z.array(words).default([]),
        /** Changes to watched values. They last until another step changes them. */
        set: z.record(words, brief).default({}),
        /** The step's last line fails, and this says how, such as "null pointer". */
        fault: brief.optional(),
      }),
    )
    .min(1),
});

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words,
  /** The sketch. As in a diff, a line may start with `+` or `-`. */
  code: z.string().regex(/\S/, 'write at least one line'),
  /** Up to three values to watch, name to first value. */
  watch: z.record(brief, brief).default({}),
  /** The ways through the code, such as the bug and the fix. */
  views: z.array(view).min(1),
});

type Description = z.output<typeof schema>;
type View = z.output<typeof view>;

function hopsOf(rows: readonly number[], lines: readonly FlowLine[]): Hop[] {
  return pairs(rows, (from, to) => {
    return { from, to, jump: to <= from || lines.slice(from + 1, to).some(isStatement) };
  });
}

/** The rows that each step runs. */
function rowsRun({ watch }: Description, view: View, lines: readonly FlowLine[]): number[][] {
  const watched = Object.keys(watch);
  return checkEach(view.steps, ({ set, through }, index) => {
    const where = `Step ${index + 1} of view "${view.id}"`;
    const faults = [
      ...Object.keys(set)
        .filter((name) => !watched.includes(name))
        .map((name) => `${where} sets "${name}", but "watch" has ${quoted(watched) || 'nothing'}.`),
      through.length > 0 &&
        view.steps.slice(0, index).some(({ fault }) => fault) &&
        `${where} runs "${through[0]}", but an earlier step has faulted.`,
      index === 0 && through.length === 0 && `${where} must name a line to start on, in "through".`,
    ];
    const find = (): number[] => checkEach(through, (name) => rowOf(lines, name, where));
    return checkAll(() => refuse(faults), find)[1];
  });
}

function compileView(description: Description, view: View): FlowData['views'][number] {
  const { code, watch } = description;
  if (view.patched && !/^[+-]/m.test(code)) {
    throw new Error(`View "${view.id}" is patched, but no line of the code starts with + or -.`);
  }
  const lines = linesOf(code, view.patched);
  const [, run] = checkAll(
    () => checkSize(lines),
    () => rowsRun(description, view, lines),
  );
  let values = watch;
  let fault: string | undefined;
  const steps = view.steps.map((step, index): FlowStep => {
    const rows = run.slice(0, index + 1).flat();
    const at = rows.at(-1) ?? 0;
    const before = values;
    values = { ...values, ...step.set };
    fault = step.fault ?? fault;
    const watched = Object.entries(values).map(([name, value]) => ({
      name,
      value,
      changed: value !== before[name],
    }));
    const hops = hopsOf(rows, lines);
    return { at, hops, fresh: Math.min(step.through.length, hops.length), watched, fault };
  });
  return { lines, steps };
}

export function compile(description: Description): Steps<FlowData> {
  const { title, views, watch } = description;
  const names = Object.keys(watch);
  const crowded =
    names.length > MOST_WATCHED &&
    `"watch" has ${quoted(names)}, but only ${MOST_WATCHED} values fit on a phone.`;
  const [, , compiled] = checkAll(
    () => refuse([crowded]),
    () => checkViewIds(views),
    () => checkEach(views, (view) => compileView(description, view)),
  );
  return {
    title,
    views: views.map(({ id, label, steps }) => ({
      id,
      label,
      steps: steps.map(({ caption, claim }) => ({ caption, claim })),
    })),
    data: { views: compiled },
  };
}
