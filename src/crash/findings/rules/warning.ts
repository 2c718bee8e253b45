import type { Next } from '../../base/finding.ts';
import { showCode } from '../commands/index.ts';
import { lookUp, type Rule } from '../evidence/index.ts';

/** An interrupt that no handler claimed. Its stack shows only what happened to be running. */
const UNCLAIMED = /^irq \d+: nobody cared/;
const LIST_INTERRUPTS: Next = {
  command: 'cat /proc/interrupts',
  why: 'lists the drivers that share each interrupt, when run on that machine',
};

const WARNINGS: [RegExp, string][] = [
  [/sleeping function called/, 'Code called a function that may sleep where sleeping is forbidden'],
  [/scheduling while atomic/, 'Code gave up the processor where sleeping is forbidden'],
  [
    /using \S+ in preemptible/,
    "Code used one processor's own data while it could be moved to another processor",
  ],
  [UNCLAIMED, 'An interrupt kept arriving, and no handler would claim it'],
  [
    /^WARNING: (?:CPU: ?\d|at \S|\S+:\d+ at )|^Badness/,
    'The code met a condition that it was written to report',
  ],
];

export const warning: Rule = (evidence) => {
  const { incident, lines } = evidence;
  const what = incident?.kind === 'warning' && lookUp(WARNINGS, incident.headline);
  if (!what) return null;
  return {
    kind: 'warning',
    statement: `${what}.`,
    working: [],
    quote: lines.slice(1),
    next: UNCLAIMED.test(incident.headline) ? LIST_INTERRUPTS : showCode(evidence),
  };
};
