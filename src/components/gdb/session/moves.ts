/** The commands that select another frame or thread. */
import { placesIn, say, type Lab, type Place, type Reply } from './lab.ts';
import { spelt, type Command } from './spelling.ts';

export interface Move extends Reply {
  to?: Place;
}

function toLevel({ thread }: Place, level: number): Move {
  const to = placesIn(thread)[level];
  if (to) return { to, output: to.frame.says.trimEnd() };
  return say(
    `The recording has frames 0 to ${thread.frames.length - 1} of this stack.`,
    'backtrace',
  );
}

function toThread({ threads }: Lab, select: string): Move {
  const thread = threads.find((each) => each.select === select);
  if (thread) return { to: placesIn(thread)[0], output: thread.says.trimEnd() };
  return say('That was not recorded. These stacks were:', ...threads.map((each) => each.select));
}

/** Undefined if the command is no move. */
export function move(lab: Lab, from: Place, command: Command): Move | undefined {
  const { verb, format, rest } = command;
  if (format) return undefined;
  if ((verb === 'lab-task' && rest) || (verb === 'thread' && /^\d*$/.test(rest)))
    return toThread(lab, spelt(command));
  if (verb === 'frame') {
    const [, name] = /^function (\w+)$/.exec(rest) ?? [];
    const named = from.thread.frames.findIndex((frame) => frame.function === name);
    if (named >= 0) return toLevel(from, named);
    const [, level] = /^(?:level )?(-?\d+)$/.exec(rest) ?? [];
    return level || !rest ? toLevel(from, Number(level ?? from.level)) : undefined;
  }
  if ((verb !== 'up' && verb !== 'down') || !/^(-?\d+)?$/.test(rest)) return undefined;
  const level = from.level + Number(rest || 1) * (verb === 'up' ? 1 : -1);
  // Given a count, gdb stops at frame 0 without complaint.
  return toLevel(from, rest ? Math.max(0, level) : level);
}
