/** Works an author's question on the recording, so that its answer is never typed in. */
import type { GdbQuestion } from './scene.ts';
import type { Lab } from './session/lab.ts';
import { Session, type Exchange } from './session/session.ts';

export function solve(
  lab: Lab,
  id: string,
  commands: (string | [string, RegExp])[],
  answer: RegExp,
): Pick<GdbQuestion, 'worked' | 'answer'> {
  const session = new Session(lab);
  const worked: Exchange[] = [];

  function pick(pattern: RegExp): string {
    const last = worked.at(-1);
    if (!last) throw new Error(`"${id}" starts with a pattern. Put a command before it.`);
    const picked = pattern.exec(last.output ?? '')?.[1];
    if (picked) return picked;
    throw new Error(
      `In "${id}", the first group of ${pattern} picks nothing from the answer to "${last.command}":\n${last.output}`,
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
  return { worked, answer: pick(answer) };
}
