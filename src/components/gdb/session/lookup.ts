/** Finds a command's recorded answer. */
import type { Answers } from '../../kit/labs/recording.ts';
import type { Lab, Place } from './lab.ts';
import { keyOf, parse, type Command } from './spelling.ts';

export interface Recorded {
  /** As the recording spells it. */
  command: string;
  key: string;
  text: string;
}

const indexes = new WeakMap<Answers, Map<string, Recorded>>();

function indexOf({ texts }: Lab, answers: Answers): Map<string, Recorded> {
  let index = indexes.get(answers);
  if (!index) indexes.set(answers, (index = new Map()));
  if (index.size > 0) return index;
  for (const [command, at] of Object.entries(answers)) {
    const key = keyOf(parse(command));
    index.set(key, { command, key, text: texts[at]?.trimEnd() ?? '' });
  }
  return index;
}

function indexesAt(lab: Lab, { frame, thread }: Place): Map<string, Recorded>[] {
  return [frame, thread, lab].map(({ answers }) => indexOf(lab, answers));
}

export function recordedAt(lab: Lab, place: Place): Recorded[] {
  return indexesAt(lab, place).flatMap((index) => [...index.values()]);
}

function exactly(lab: Lab, place: Place, key: string): string | undefined {
  return indexesAt(lab, place)
    .find((index) => index.has(key))
    ?.get(key)?.text;
}

/** `backtrace 3` is the start of `backtrace`, and `backtrace -3` its end. */
function someFrames(lab: Lab, place: Place, key: string): string | undefined {
  const [, whole = '', count] = /^(backtrace(?: full)?) (-?[1-9]\d*)$/.exec(key) ?? [];
  const text = exactly(lab, place, whole);
  if (!text) return undefined;
  const frames = text.split(/^(?=#\d)/m);
  if (Number(count) < 0) return frames.slice(Number(count)).join('');
  if (Number(count) < frames.length)
    return `${frames.slice(0, Number(count)).join('')}(More stack frames follow...)`;
  return text;
}

/** `x/2i` is the start of `x/5i`, and `x/3gx` of `x/8gx`. */
function firstUnits(lab: Lab, place: Place, key: string): string | undefined {
  const [, count, what = ''] = /^x\/([1-9]\d*)((?:i|gx|wx) .+)/.exec(key) ?? [];
  if (!count) return undefined;
  const unit = what.startsWith('i') ? /.*:\t.+\n?/g : /[^\t]*\t0x[\da-f]{8,16}/g;
  const units = recordedAt(lab, place)
    .filter((each) => each.key.replace(/^x\/\d+/, '') === what)
    .map(({ text }) => text.match(unit) ?? [])
    .find(({ length }) => length >= Number(count));
  return units?.slice(0, Number(count)).join('').trimEnd();
}

/** `info registers rdi rsi` is the answer for each. */
function eachRegister(lab: Lab, place: Place, { verb, format, rest }: Command): string | undefined {
  if (verb !== 'info registers') return undefined;
  const rows = rest
    .split(' ')
    .map((name) => exactly(lab, place, keyOf({ verb, format, rest: name })));
  return rows.includes(undefined) ? undefined : rows.join('\n');
}

export function answerAt(lab: Lab, place: Place, command: Command): string | undefined {
  const key = keyOf(command);
  return (
    exactly(lab, place, key) ??
    someFrames(lab, place, key) ??
    firstUnits(lab, place, key) ??
    eachRegister(lab, place, command)
  );
}
