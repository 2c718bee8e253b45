/** Sentences for how one frame led to the next. None claims more than a trace can prove. */
import type { Link } from '../../crash/trace/types.ts';
import type { StackFrame } from './scene.ts';

/** Formats a function's name for a sentence. */
type Quote = (name: string) => string;

interface Ends {
  older: string;
  newer: string;
  /** What was interrupted: `older`, or else "`older`, or code that it called". */
  running: string;
}

const SENTENCES: Record<Link, (ends: Ends) => string> = {
  // Not "calls": inlined functions and tail calls leave no row.
  call: ({ older, newer }) => `${older} leads to ${newer}.`,
  inline: ({ older, newer }) => `${older} runs ${newer}, which the compiler inlined into it.`,
  interrupt: ({ running, newer }) =>
    `An interrupt stops ${running}. This is not a call: ${newer} runs in answer.`,
  exception: ({ running, newer }) =>
    `An exception stops ${running}. This is not a call: ${newer} runs in answer.`,
  trap: ({ running, newer }) =>
    `An interrupt, exception or system call stops ${running}. ${newer} runs in answer.`,
  'system call': ({ running, newer }) =>
    `A system call comes from ${running}. The kernel takes over in ${newer}.`,
  callback: ({ older, newer }) =>
    `The kernel puts ${older} on hold, and itself starts ${newer} in the program.`,
  switch: ({ older, newer }) =>
    `The trace changes stacks between ${older} and ${newer}. It shows no call from one to the other.`,
  gap: ({ older, newer }) =>
    `Text between ${older} and ${newer} was cut or could not be read, so frames may be missing.`,
  mixed: ({ older, newer }) =>
    `Two traces seem to run together here, so ${older} may have nothing to do with ${newer}.`,
  unknown: ({ older, newer }) => `The text does not show whether ${older} led to ${newer}.`,
};

export function linkSentence(older: StackFrame, newer: StackFrame, quote: Quote): string {
  const name = quote(older.name);
  const running = older.exact ? name : `${name}, or code that it called`;
  return SENTENCES[older.link ?? 'unknown']({ older: name, newer: quote(newer.name), running });
}

/** What the replay says as it puts this frame on top. */
export function replaySentence(frames: readonly StackFrame[], index: number, quote: Quote): string {
  const frame = frames[index];
  if (!frame) return '';
  const older = frames.slice(index + 1).find(({ aside }) => !aside);
  if (older) return linkSentence(older, frame, quote);
  return `The oldest ${frame.dashed ? 'row' : 'frame'} shown is ${quote(frame.name)}.`;
}
