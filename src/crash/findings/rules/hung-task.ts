import { machineryOf } from '../../base/machinery.ts';
import type { Stack } from '../../base/types.ts';
import { safeSymbol, showSite, siteIn } from '../commands/index.ts';
import { matchLine, sureFrames, type Rule } from '../evidence/index.ts';
import { taskNamed } from '../evidence/task-name.ts';

const HUNG = /^INFO: task (.+?) blocked (?:in I\/O wait )?for more than (\d{1,9}) seconds/;
/** `… on a mutex likely owned by task b:2.` or `… on a semaphore likely last held by task b:2`. */
const OWNER =
  /blocked on an? (mutex|semaphore|rw-semaphore) likely (owned|last held) by task (.+?:\d+)\.?(?: <\w+>)?$/;

function isOwners(stack: Stack | undefined): boolean {
  return stack?.title?.startsWith('likely ') ?? false;
}

export const hungTask: Rule = (evidence) => {
  if (evidence.incident?.kind !== 'hung task') return null;
  const [, task, seconds] = matchLine(evidence, HUNG) ?? [];
  if (!seconds) return null;
  // Where the task's own stack was lost, the first one is a lock owner's or a processor's.
  const isOwn = !isOwners(evidence.stacks[0]);
  const isAsleep = isOwn && sureFrames(evidence).some((frame) => machineryOf(frame) === 'wait');
  const site = isAsleep ? siteIn(evidence.stacks[0]) : null;
  const waiter = safeSymbol(site);
  const name = taskNamed(task);
  return {
    kind: 'hung-task',
    statement: `${name ? `The task ${name}` : 'A task'} stayed in an uninterruptible wait for over ${seconds} seconds, which a deadlock or a very slow operation can both cause.`,
    working: waiter ? [`It ${evidence.isScan ? 'may be' : 'is'} waiting inside \`${waiter}\``] : [],
    next: showSite(evidence, site) ?? {
      command: 'echo w > /proc/sysrq-trigger',
      why: 'logs the stack of every blocked task, if run as root while the wait lasts',
    },
  };
};

export const lockOwner: Rule = (evidence) => {
  const found = evidence.incident?.kind === 'hung task' && matchLine(evidence, OWNER);
  if (!found) return null;
  const [, lock, how, owner = ''] = found;
  // The kernel leaves out the stack of an owner that has a hung task report of its own.
  const site = siteIn(evidence.stacks.find(isOwners));
  const place = safeSymbol(site);
  return {
    kind: 'lock-owner',
    statement: `The kernel thinks that the ${lock} being waited for ${how === 'owned' ? 'is held' : 'was last held'} by ${taskNamed(owner) ?? 'another task'}.`,
    working: place ? [`That task's stack shows it in \`${place}\``] : [],
    next: showSite(evidence, site),
    lead: true,
  };
};
