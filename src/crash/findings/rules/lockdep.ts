import { showCode } from '../commands/index.ts';
import { decodeStacks } from '../commands/linux.ts';
import { applicable, lookUp, type Rule } from '../evidence/index.ts';

const POSSIBLE = 'so a deadlock is possible, though this report does not show that one happened';

const REPORTS: [RegExp, string][] = [
  [/circular locking/, `locks taken in orders that form a cycle, ${POSSIBLE}`],
  [
    /recursive locking/,
    `a task ask for a lock of the same class as one that it holds, ${POSSIBLE}`,
  ],
  [
    /inconsistent (?:lock state|\{)/,
    `one lock taken both inside a context, such as an interrupt, and where that context could break in, ${POSSIBLE}`,
  ],
  [
    /lock inversion|-safe -> /,
    `a lock that interrupts take depend on one that is held with interrupts on, ${POSSIBLE}`,
  ],
  [/suspicious RCU/i, 'RCU used where it could not confirm the protection or context required'],
  [/unlock balance/, 'a task release a lock that it was not recorded as holding'],
  [/non-static key/, 'a lock used that it has no record of being initialised'],
  [/held lock freed/, 'memory freed while a lock inside it was held'],
  [/returning to user space|still has locks held/, 'a task hold a lock where it should hold none'],
  [/Invalid wait context/, 'a task ask for a lock that may wait where such a wait is not allowed'],
];

export const lockdep: Rule = (evidence) => {
  const { incident } = evidence;
  const seen = incident?.kind === 'lockdep' && lookUp(REPORTS, incident.headline);
  if (!seen) return null;
  return {
    kind: 'lockdep',
    statement: `The lock checker, lockdep, saw ${seen}.`,
    working: applicable(
      /circular/.test(incident.headline) &&
        'Each numbered stack shows one lock being taken while another was held, and `#0` closes the cycle',
    ),
    next: showCode(evidence) ?? decodeStacks(evidence),
  };
};
