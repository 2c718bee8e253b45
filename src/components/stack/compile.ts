import { z } from 'astro/zod';
import { accountOf } from '../../crash/trace/index.ts';
import { checkEach } from '../../model/faults.ts';
import { createMachine, explore, failures, isReported, type Model } from '../../model/index.ts';
import { CRASH_FILE, stepFields, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import type { Step, Steps } from '../kit/player/scene.ts';
import { quoted } from '../kit/words/quoted.ts';
import { unwindSteps, type Walk } from './captions.ts';
import { measureFrames, methodOf, printedRows } from './frames.ts';
import { keyedLevels, keysOf } from './keys.ts';
import { replaySentence } from './links.ts';
import { failureIn, jobOf } from '../kit/reading/roles.ts';
import type { StackData, StackFrame } from './scene.ts';
import { viewsOf } from './views.ts';

const note = z.strictObject({
  /** What the function does, in one short sentence. */
  job: words,
  /** Replaces the stack's `context` for this frame. */
  context: words.optional(),
  /** The locks held while it runs, such as "the list lock". */
  locks: words.optional(),
  /** Starts a layer, which runs down to the next frame that starts one. */
  layer: words.optional(),
  /** What each printed word is. Null where it is not an argument, or is unknown. */
  args: z.array(words.nullable()).optional(),
  /** The function builds no frame, so the chain does not pass through it. */
  frameless: z.boolean().optional(),
});

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words,
  /** The text file that holds the trace. */
  file: words.default(CRASH_FILE),
  /** Which of the file's traces to show, from 0. */
  trace: z.int().min(0).default(0),
  /** For a report with no trace: the calls, newest first. Those not `reported` are dashed. */
  reconstructed: z
    .array(
      z.strictObject({
        /** The function. */
        name: words,
        /** The report names it. */
        reported: z.boolean().optional(),
        /** The size of its frame, in bytes. */
        size: z.int().optional(),
        /** How far into its code the report says that it stood. */
        offset: z.int().min(0).optional(),
      }),
    )
    .optional(),
  /** For a made-up example, which has no report: shows the stack of the model's `reported` failure. */
  modelled: z.boolean().optional(),
  /** Who runs these frames, such as "Runs in a worker thread". */
  context: words.optional(),
  /** The function that failed. Defaults to where the report says that it stopped; null if nothing did. */
  fault: words.nullable().optional(),
  /** Written beside the `fault`. */
  faultLabel: words.default('faulted here'),
  /** Stands in where that does not fit, such as "waits" in a hang. Defaults to "fault". */
  faultWord: words.optional(),
  /** By function name. A name's second row in the trace is `name#2`. Left out, well-known functions get the crash reader's words. */
  frames: z.record(words, note).optional(),
  /** The walk. Defaults to the crash reader's, with a step for each frame. */
  unwind: z
    .array(
      z.strictObject({
        /** The frame to go to. Without one, the step shows them all. */
        to: words.optional(),
        /** One of that frame's `args` to point at, from 0. */
        arg: z.int().min(0).optional(),
        ...stepFields,
      }),
    )
    .min(1)
    .optional(),
  /** The calls in the order they were made. Defaults to one step per frame. */
  replay: z
    .array(
      z.strictObject({
        /** The frame that is called. */
        to: words,
        ...stepFields,
      }),
    )
    .min(1)
    .optional(),
});

type Description = z.output<typeof schema>;

/** A stack before the author's notes. */
interface Bare extends Pick<StackData, 'method' | 'rows' | 'frames' | 'scan' | 'copied'> {
  keys: string[];
  /** The frame at which the report says that execution stopped. */
  stopped: number;
  /** What the crash reader makes of a printed trace. */
  walk?: Walk;
}

/** Undefined where `read` throws, as `Materials` does for a file or model that the lesson lacks. */
function ifFound<Found>(read: () => Found): Found | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function fromCalls(calls: NonNullable<Description['reconstructed']>): Bare {
  const frames = calls.map(({ name, reported, size = null, offset }, row): StackFrame => ({
    name,
    site: name,
    row,
    link: row > 0 ? 'call' : null,
    exact: true,
    address: null,
    returnAddress: null,
    savedPointer: null,
    args: [],
    size,
    place: offset === undefined ? undefined : { offset, size: null },
    job: '',
    context: '',
    layer: null,
    dashed: !reported,
  }));
  const rows = calls.map(({ name, reported }) => ({
    text: name,
    note: reported ? 'in the report' : 'reconstructed',
  }));
  return { method: 'none', rows, frames, keys: keysOf(calls.map(({ name }) => name)), stopped: 0 };
}

function fromModel(model: Model): Bare {
  const { failure } =
    failures(explore(createMachine(model))).find((run) => isReported(model, run.failure)) ?? {};
  if (!failure)
    throw new Error(
      'The stack is "modelled", but in its usual set-up the model never fails as "reported".',
    );
  const bare = fromCalls(failure.stack.map((name) => ({ name })));
  return {
    ...bare,
    rows: bare.rows.map(({ text }) => ({ text })),
    frames: bare.frames.map((frame) => ({ ...frame, dashed: false })),
  };
}

/** Every frame that a description mentions. */
function keysNamed({ frames = {}, unwind = [], replay = [], fault }: Description): string[] {
  const steps = [...unwind, ...replay].map(({ to }) => to);
  return [...Object.keys(frames), ...steps, fault].flatMap((key) => key ?? []);
}

function fromTrace(description: Description, materials: Materials): Bare {
  const { file, trace, frames: notes = {} } = description;
  const crash = materials.crash(file, { gapsShown: true });
  const stack = crash.stacks[trace];
  if (!stack?.frames.length) {
    throw new Error(
      `The stack has no frames: ${file} has no trace number ${trace}, and "reconstructed" lists none.`,
    );
  }
  const account = accountOf(crash, stack);
  const keyed = keyedLevels(account, new Set(keysNamed(description)));
  const levels = keyed.map(({ level }) => level);
  const frameless = keyed.flatMap(({ key, level }) => (notes[key]?.frameless ? level : []));
  const frames = measureFrames(crash, levels, new Set(frameless));

  // If the lesson's model fails in the trace's top frame, that frame is the default fault instead.
  const top = levels.findIndex(({ frame }) => frame === stack.frames[0]);
  const modelled = ifFound(() => materials.model().reported?.in);
  const stop = levels.findIndex((level) => level === account.levels[account.stopped ?? 0]);
  const isChosen = modelled && modelled !== frames[stop]?.name && modelled === frames[top]?.name;
  const method = methodOf(crash, levels);
  const failure = failureIn(account, crash.incidents[stack.incident ?? -1] ?? null);
  return {
    walk: { account, levels, method, drawn: frames, failure, printed: stack.frames.length },
    method,
    rows: printedRows(crash, account.rows),
    frames: frames.map((frame, index) => (keyed[index]?.aside ? { ...frame, aside: true } : frame)),
    scan: account.scan !== null,
    copied:
      file.split('/').at(-1) !== CRASH_FILE &&
      ifFound(() => materials.text(CRASH_FILE)) !== undefined,
    keys: keyed.map(({ key }) => key),
    stopped: isChosen ? top : stop,
  };
}

function bareOf(description: Description, materials: Materials): Bare {
  const { modelled, reconstructed = [] } = description;
  if (modelled && reconstructed.length > 0)
    throw new Error('A stack is either "modelled" or "reconstructed". Leave one out.');
  if (modelled) return fromModel(materials.model());
  return reconstructed.length > 0 ? fromCalls(reconstructed) : fromTrace(description, materials);
}

function annotate({ frames, keys, walk }: Bare, description: Description): StackFrame[] {
  let layer: string | null = null;
  return frames.map((frame, index) => {
    const notes = description.frames?.[keys[index] ?? ''];
    const level = description.frames ? undefined : walk?.levels[index];
    const context = notes?.context ?? description.context;
    layer = notes?.layer ?? layer;
    const locks = notes?.locks ? ` Holds ${notes.locks}.` : '';
    return {
      ...frame,
      layer,
      job: notes?.job ?? (level?.sure ? (jobOf(level.site) ?? '') : ''),
      locks: notes?.locks,
      context: `${context ? `${context}.` : ''}${locks}`.trim(),
      args: frame.args.map(({ word }, arg) => ({ word, meaning: notes?.args?.[arg] ?? null })),
    };
  });
}

function callByCall(frames: readonly StackFrame[]): (Step & { frame: number })[] {
  const code = (name: string): string => `\`${name.replaceAll('`', "'")}\``;
  return frames
    .flatMap(({ job, aside }, frame) => {
      const caption = `${replaySentence(frames, frame, code)} ${job}`.trim();
      return aside ? [] : { frame, caption };
    })
    .reverse();
}

function readersWalk(keys: string[], walk?: Walk): NonNullable<Description['unwind']> {
  if (!walk) throw new Error('unwind: add the steps, since there is no printed trace to walk.');
  return unwindSteps(walk).map(({ caption, claim }, index) => ({
    to: keys[index],
    caption,
    claim,
  }));
}

export function compile(description: Description, materials: Materials): Steps<StackData> {
  const whole = bareOf(description, materials);
  const { keys, stopped, walk, ...bare } = whole;
  const indexOf = (key: string): number => {
    if (keys.includes(key)) return keys.indexOf(key);
    throw new Error(`"${key}" is not a frame of this stack. It has ${quoted(keys)}.`);
  };
  checkEach(keysNamed(description), indexOf);

  const frames = annotate(whole, description);
  const steps = description.unwind ?? readersWalk(keys, walk);
  const unwind = checkEach(steps, ({ to, arg }) => {
    const frame = to === undefined ? null : indexOf(to);
    if (arg !== undefined && !frames[frame ?? -1]?.args[arg]?.meaning) {
      throw new Error(
        `A step points at word ${arg} of "${to}", but no note names that word in "args".`,
      );
    }
    return { frame, arg };
  });
  const replay =
    description.replay?.map((step) => ({ ...step, frame: indexOf(step.to) })) ?? callByCall(frames);
  const { title, reconstructed = [], modelled, fault, faultLabel, faultWord } = description;
  return {
    title,
    views: viewsOf(bare, steps, replay),
    data: {
      ...bare,
      reconstructed: reconstructed.length > 0,
      modelled,
      frames,
      fault: fault === null ? null : fault === undefined ? stopped : indexOf(fault),
      faultLabel,
      faultWord,
      unwind,
      replay: replay.map(({ frame }) => frame),
    },
  };
}
