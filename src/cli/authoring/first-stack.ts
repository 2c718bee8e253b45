/** What a new case's stack figure starts from. */
import { keyedLevels } from '../../components/stack/keys.ts';
import { failureIn, jobOf } from '../../components/kit/reading/roles.ts';
import { nameOf, type Crash } from '../../crash/index.ts';
import type { MainTrace } from './main-trace.ts';

export interface FirstStack {
  /** The fields of `stack({ … })` that say where its frames come from, and how to mark the fault. */
  fields: object;
  frames: Record<string, { job: string }>;
  fault: { key: string; name: string };
}

const UNKNOWN_FUNCTION = 'TODO_failing_function';
const PROMPT = 'TODO: what it does.';
const WAITING = { label: 'waits here', word: 'waits' };
/** For a frame that we picked, and that the report does not say failed. */
const PICKED = { label: 'look here', word: 'here' };

export function firstStack(crash: Crash, main: MainTrace | undefined, isHang: boolean): FirstStack {
  if (!main) {
    const reported = crash.fault?.symbol;
    const name = reported ?? UNKNOWN_FUNCTION;
    const call = reported ? { name, reported: true } : { name };
    const frames = { [name]: { job: PROMPT } };
    return { fields: { reconstructed: [call] }, frames, fault: { key: name, name } };
  }
  const keyed = keyedLevels(main.account);
  const { module } = main.level.site;
  // The author is asked only about the fault and the rest of its driver. Other frames need no entry.
  const frames = keyed.flatMap(({ key, level }) => {
    const isOwn =
      level === main.level || (module && module !== 'nt' && level.site.module === module);
    const job = (level.sure && jobOf(level.site)) || (isOwn && PROMPT);
    return job ? [[key, { job }] as const] : [];
  });
  const incident = crash.incidents[crash.stacks[main.trace]?.incident ?? -1] ?? null;
  const failure = failureIn(main.account, incident);
  const { label, word } = isHang ? WAITING : failure?.level === main.level ? failure : PICKED;
  return {
    fields: {
      ...(crash.stacks.length > 1 && { trace: main.trace }),
      ...(word !== 'fault' && { faultLabel: label, faultWord: word }),
    },
    frames: Object.fromEntries(frames),
    fault: {
      key: keyed.find(({ level }) => level === main.level)?.key ?? '',
      name: nameOf(main.level.site),
    },
  };
}
