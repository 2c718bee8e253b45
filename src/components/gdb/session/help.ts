import type { Lab, Note, Place } from './lab.ts';
import { recordedAt } from './lookup.ts';

/** Ours, not gdb's. Its examples are taken from what was recorded at this place. */
export function help(lab: Lab, place: Place): Note[] {
  const recorded = recordedAt(lab, place).map(({ command }) => command);
  const examples = (...starts: string[]): string[] =>
    starts.flatMap((start) => recorded.find((each) => each.startsWith(start)) ?? []);
  return [
    {
      words: 'The calls on this stack (bt), and moving along them:',
      commands: ['backtrace', 'up', 'down', 'frame 0'],
    },
    {
      words: 'This frame’s source (l) and variables:',
      commands: ['list', ...examples('info args', 'info locals')],
    },
    {
      words: 'A value (p), what a pointer points to, and a type:',
      commands: examples('print ', 'print *', 'ptype '),
    },
    {
      words: 'Registers, memory and machine code:',
      // Another function's name could give the bug away.
      commands: [
        ...examples('info registers', 'x/'),
        ...recorded.filter((each) => each === 'disassemble'),
      ],
    },
    {
      words: 'Other stacks. A thread is a processor, and our own lab-task goes to a sleeping task:',
      commands: [
        ...examples('info threads', 'lab-task', 'lx-ps'),
        ...lab.threads.map(({ select }) => select),
      ],
    },
    { words: 'What the kernel printed. This command is ours too:', commands: ['report'] },
    { words: 'Tab completes, Up recalls, and Enter alone repeats.' },
  ];
}
