/** Works an author's question on the recording, so that its answer is never typed in. */
import type { GdbQuestion } from './scene.ts';
import type { Exchange, Session } from './session/session.ts';

/** On paper, an answer of more lines than this is cut to a few around what is picked. */
const MOST_LINES = 14;
const KEPT = { before: 2, all: 8 };

/** The lines of an answer around the character `at`. */
function excerpt({ command, output = '' }: Exchange, at = 0): Exchange {
  const lines = output.split('\n');
  if (lines.length <= MOST_LINES) return { command, output };
  const row = output.slice(0, at).split('\n').length - 1;
  const first = Math.max(0, Math.min(row - KEPT.before, lines.length - KEPT.all));
  const last = first + KEPT.all;
  const words = `These are lines ${first + 1} to ${last} of ${lines.length}.`;
  return { command, output: lines.slice(first, last).join('\n'), notes: [{ words }] };
}

export function solve(
  session: Session,
  id: string,
  commands: (string | [string, RegExp])[],
  answer: RegExp,
): Pick<GdbQuestion, 'worked' | 'answer'> {
  const worked: Exchange[] = [];
  const pickedAt = new Map<Exchange, number>();

  function pick(pattern: RegExp): string {
    const last = worked.at(-1);
    if (!last) throw new Error(`"${id}" starts with a pattern. Put a command before it.`);
    const match = pattern.exec(last.output ?? '');
    if (match?.[1]) {
      pickedAt.set(last, match.index);
      return match[1];
    }
    throw new Error(
      `In "${id}", the first group of ${pattern} picks nothing from the answer to "${last.command}": ${JSON.stringify(last.output)}`,
    );
  }

  for (const each of commands) {
    const command = typeof each === 'string' ? each : each[0].replace('{}', () => pick(each[1]));
    const { output, notes = [] } = session.run(command) ?? {};
    if (output === undefined) {
      const told = notes.map(({ words, commands = [] }) => `${words} ${commands.join('; ')}`);
      throw new Error(`In "${id}", "${command}" gets no answer from gdb. ${told.join('. ')}`);
    }
    worked.push({ command, output });
  }
  const picked = pick(answer);
  return { answer: picked, worked: worked.map((each) => excerpt(each, pickedAt.get(each))) };
}
