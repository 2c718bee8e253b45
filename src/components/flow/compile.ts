import { pairs } from 'd3-array';
import { z } from 'astro/zod';
import { checkViewIds, plainId, stepFields, words } from '../kit/define/fields.ts';
import type { Steps } from '../kit/player/scene.ts';
import { quoted } from '../kit/words/quoted.ts';
import type { FlowData, FlowLine, FlowStep, Hop } from './scene.ts';
import { isStatement, linesOf, rowOf } from './sketch.ts';

const MOST_WATCHED = 3;

const brief = words.max(14, 'keep it to 14 characters, so that it fits on a phone');

const view = z.strictObject({
  id: plainId,
  label: words,
  /** Shows the code's `+` lines instead of its `-` lines. */
  patched: z.boolean().default(false),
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
  title: words,
  /** The sketch. As in a diff, a line may start with `+` or `-`. */
  code: z.string().regex(/\S/, 'write at least one line'),
  /** The values to watch, name to first value. */
  watch: z.record(brief, brief).default({}),
  views: z.array(view).min(1),
});

type Description = z.output<typeof schema>;
type View = z.output<typeof view>;

function hopsOf(rows: readonly number[], lines: readonly FlowLine[]): Hop[] {
  return pairs(rows, (from, to) => {
    return { from, to, jump: to <= from || lines.slice(from + 1, to).some(isStatement) };
  });
}

function compileView({ code, watch }: Description, view: View): FlowData['views'][number] {
  if (view.patched && !/^[+-]/m.test(code)) {
    throw new Error(`View "${view.id}" is patched, but no line of the code starts with + or -.`);
  }
  const lines = linesOf(code, view.patched);
  const rows: number[] = [];
  let values = watch;
  let fault: string | undefined;
  const steps = view.steps.map((step, index): FlowStep => {
    const where = `Step ${index + 1} of view "${view.id}"`;
    const unknown = Object.keys(step.set).find((name) => !Object.hasOwn(watch, name));
    if (unknown) {
      throw new Error(
        `${where} sets "${unknown}", but "watch" has ${quoted(Object.keys(watch)) || 'nothing'}.`,
      );
    }
    if (fault && step.through.length > 0) {
      throw new Error(`${where} runs "${step.through[0]}", but an earlier step has faulted.`);
    }
    rows.push(...step.through.map((name) => rowOf(lines, name, where)));
    const at = rows.at(-1);
    if (at === undefined) throw new Error(`${where} must name a line to start on, in "through".`);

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
  if (names.length > MOST_WATCHED) {
    throw new Error(
      `"watch" has ${quoted(names)}, but only ${MOST_WATCHED} values fit on a phone.`,
    );
  }
  checkViewIds(views);
  return {
    title,
    views: views.map(({ id, label, steps }) => ({
      id,
      label,
      steps: steps.map(({ caption, claim }) => ({ caption, claim })),
    })),
    data: { views: views.map((view) => compileView(description, view)) },
  };
}
