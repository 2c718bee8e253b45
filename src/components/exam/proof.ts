/** What the debugger shows about a crash. It is worked on the recording, and so never typed in. */
import { z } from 'astro/zod';
import type { Lab } from '../gdb/session/lab.ts';
import type { Exchange, Session } from '../gdb/session/session.ts';
import { solve } from '../gdb/solve.ts';
import { prose, words } from '../kit/define/fields.ts';

export const evidence = z.strictObject({
  /** The function whose frame to move to first. Its number may differ in the next recording. */
  frame: words.optional(),
  /** What to type there. */
  commands: z.array(words).default([]),
  /** Its first group must pick something from the last answer. */
  shows: z.instanceof(RegExp),
  /** What the answer shows. */
  note: prose,
});

export interface Evidence {
  session: Exchange[];
  note: string;
}

function moveTo(name: string, { threads: [first] }: Lab): string {
  const level = first?.frames.findIndex((frame) => frame.function === name) ?? -1;
  if (level < 0) throw new Error(`The stack that gdb starts on has no frame of "${name}".`);
  return `frame ${level}`;
}

export function worked(
  { frame, commands, shows, note }: z.output<typeof evidence>,
  session: Session,
): Evidence {
  const typed = frame ? [moveTo(frame, session.lab), ...commands] : commands;
  return { session: solve(session, 'proof', typed, shows).worked, note };
}
