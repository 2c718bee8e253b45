import { z } from 'astro/zod';
import { nameOf, type Crash } from '../../crash/index.ts';
import { checkAll, checkEach } from '../../model/faults.ts';
import { CRASH_FILE, hue, stepFields, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import type { Steps } from '../kit/player/scene.ts';
import { quoted } from '../kit/words/quoted.ts';
import {
  EVENTS,
  type LifeEvent,
  type LifeStack,
  type LifeStep,
  type LifetimeData,
} from './scene.ts';

const event = z.strictObject({
  /** The function that did it: the first that is neither the checker's nor the allocator's. */
  frame: words,
  /** What its task was doing, in a few words. */
  doing: words.max(36),
  /** The colour of its card. The use is always red. */
  hue: hue.optional(),
});

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words,
  /** The text file of the lesson that holds the KASAN report. */
  file: words.default(CRASH_FILE),
  /** What the object is, such as "The request". It is shown once its allocation has been read. */
  object: words.max(24),
  /** The stack under "Allocated by". */
  allocated: event,
  /** The stack under "Freed by". */
  freed: event,
  /** The report's own call trace. */
  used: event,
  /** One picture each. */
  steps: z
    .array(
      z.strictObject({
        /** All three stacks, as `printed` or in the order of `life`, or the one to read. */
        show: z.enum(['printed', 'life', ...EVENTS]),
        /** A function to point at, in the stack that is read. */
        point: words.optional(),
        ...stepFields,
      }),
    )
    .min(1),
});

type Description = z.output<typeof schema>;

const TITLES: Record<LifeEvent, string> = {
  allocated: 'Allocated',
  freed: 'Freed',
  used: 'Call trace',
};

function stackIndexOf(event: LifeEvent, { stacks, incidents }: Crash, file: string): number {
  const wanted = TITLES[event];
  // A warning before the report has a call trace of its own.
  const first = stacks.findIndex(({ incident }) => incidents[incident ?? -1]?.kind === 'kasan');
  const found = stacks.findIndex(
    ({ title }, index) => index >= first && title?.toLowerCase().startsWith(wanted.toLowerCase()),
  );
  if (found >= 0) return found;
  const titles = quoted(stacks.flatMap(({ title }) => title ?? [])) || 'none';
  throw new Error(`${file} has no stack whose title starts with "${wanted}". It has ${titles}.`);
}

function frameIn({ title, frames }: Pick<LifeStack, 'title' | 'frames'>, name: string): number {
  if (frames.includes(name)) return frames.indexOf(name);
  throw new Error(`"${name}" is not a frame of "${title}". It has ${quoted(frames)}.`);
}

function stacksOf(description: Description, crash: Crash, usedVerb: string): LifeStack[] {
  const indexes = checkEach(EVENTS, (each) => stackIndexOf(each, crash, description.file));
  return EVENTS.map((each, index) => {
    const found = indexes[index] ?? 0;
    const { doing, hue } = description[each];
    const title = crash.stacks[found]?.title ?? '';
    const frames = (crash.stacks[found]?.frames ?? [])
      .filter(({ reliable }) => reliable)
      .map(nameOf);
    return {
      doing,
      ...(hue && { hue }),
      event: each,
      title,
      verb: each === 'used' ? usedVerb : each,
      frames,
      culprit: frames.indexOf(description[each].frame),
      printed: indexes.filter((other) => other < found).length,
    };
  });
}

function stepsOf({ steps }: Description, stacks: LifeStack[]): LifeStep[] {
  return checkEach(steps, ({ show, point }, index) => {
    const stack = stacks.find((each) => each.event === show);
    if (point && !stack)
      throw new Error(
        `Step ${index + 1} points at "${point}", so it must show one of ${quoted(EVENTS)}, not "${show}".`,
      );
    const shown = steps.slice(0, index + 1).map((step) => step.show);
    const ordered = show !== 'printed';
    return {
      ordered,
      read: EVENTS.filter((each) => ordered && shown.includes(each)),
      focus: stack?.event ?? null,
      pointed: point && stack ? frameIn(stack, point) : null,
    };
  });
}

export function compile(description: Description, materials: Materials): Steps<LifetimeData> {
  const { title, object, file, steps } = description;
  const crash = materials.crash(file);
  const { access, address = null } = crash.incidents.find(({ kind }) => kind === 'kasan') ?? {};
  const usedVerb = access === 'read' ? 'read' : access === 'write' ? 'written' : 'used';
  const stacks = stacksOf(description, crash, usedVerb);
  const [, pictures] = checkAll(
    () => checkEach(stacks, (stack) => frameIn(stack, description[stack.event].frame)),
    () => stepsOf(description, stacks),
  );
  return {
    title,
    views: [{ id: 'life', label: title, steps }],
    data: { object, address, stacks, steps: pictures },
  };
}
