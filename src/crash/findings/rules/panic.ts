import { showCode } from '../commands/index.ts';
import { lookUp, type Rule } from '../evidence/index.ts';

/** Panics that follow another report, whose stack is the one to look at. */
const SEQUELS: [RegExp, string][] = [
  [/Fatal exception in interrupt/, 'an oops happened in interrupt context'],
  [/Fatal exception(?:: panic_on_oops)?(?: \]---)?$/, 'it is set to halt after an oops'],
  [/panic_on_warn/, 'it is set to halt after a warning'],
  [/hung_task: |softlockup: |Hard LOCKUP|RCU Stall/, 'it is set to halt when a watchdog fires'],
  [/panic_on_oom/, 'it is set to halt when memory runs out'],
];

const REASONS: [RegExp, string][] = [
  ...SEQUELS,
  [/killing interrupt handler/, 'a task was ended in interrupt context'],
  [/kill init/, 'the first process, `init`, ended'],
  [/kill the idle task/, "a processor's idle task was ended"],
  [/Unable to mount root/, 'it could not mount the root file system'],
  [/No working init found|No init found/, 'it could not start any `init` program'],
  [/stack-protector/, 'the guard value in a stack frame was found changed'],
  [/corrupted stack end/, "the guard value at the end of a task's stack was found changed"],
  [/no killable processes|deadlocked on memory/, 'it ran out of memory and had nothing to kill'],
  [/sysrq triggered/, 'someone asked for a crash through SysRq'],
];

export const panic: Rule = (evidence) => {
  const { incident } = evidence;
  if (incident?.kind !== 'panic') return null;
  const { headline } = incident;
  const reason = lookUp(REASONS, headline);
  return {
    kind: 'panic',
    statement: `The kernel halted itself${reason ? ` because ${reason}` : ', and gave this reason'}.`,
    working: [],
    quote: reason ? [] : [headline],
    next: lookUp(SEQUELS, headline) ? null : showCode(evidence),
  };
};
