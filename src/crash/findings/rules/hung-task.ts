/** Threads that sleep, and where each of them waits. */
import { min } from 'd3-array';
import { machineryOf } from '../../base/machinery.ts';
import type { Party } from '../../waits/hang.ts';
import { safeSymbol, showSite } from '../commands/index.ts';
import { decodeStacks } from '../commands/linux.ts';
import { firstNew, LIST_LOCKS } from '../commands/windbg.ts';
import { applicable, matchLine, type Rule } from '../evidence/index.ts';
import { partyNamed, placeLines } from '../evidence/parties.ts';

const SECONDS = /^INFO: task .+ blocked (?:in I\/O wait )?for more than (\d{1,9}) seconds/;
const EITHER = 'which a deadlock or a very slow operation can both cause';
const NO_OWNERS = 'The text does not say who waits for whom';
const SHOW_BLOCKED = {
  command: 'echo w > /proc/sysrq-trigger',
  why: 'logs the stack of every blocked task, if run as root while the wait lasts',
};

/** Where a task's own trace was lost, the one under its name may be of anything. */
function showsWait({ stack }: Party): boolean {
  return stack?.frames.some((frame) => frame.reliable && machineryOf(frame) === 'wait') ?? false;
}

export const hungTask: Rule = (evidence) => {
  const { hang, isScan } = evidence;
  const tasks = hang?.parties.filter(({ blocked }) => blocked) ?? [];
  const seconds =
    min(tasks, ({ blocked }) => blocked?.seconds) ?? matchLine(evidence, SECONDS)?.[1];
  if (seconds === undefined) return null;
  const how = `stayed in an uninterruptible wait for over ${seconds} seconds, ${EITHER}.`;
  if (!hang || tasks.length < 2) {
    const [first] = tasks;
    const site = first && showsWait(first) ? first.at : null;
    const waiter = safeSymbol(site);
    return {
      kind: 'hung-task',
      statement: `${first ? `The ${partyNamed(first)}` : 'A task'} ${how}`,
      working: waiter ? [`It ${isScan ? 'may be' : 'is'} waiting inside \`${waiter}\``] : [],
      next: showSite(evidence, site) ?? SHOW_BLOCKED,
    };
  }
  const isUnrelated = hang.waits.length === 0;
  return {
    kind: 'hung-task',
    statement: `${tasks.length} tasks ${how}`,
    working: applicable(
      ...placeLines(tasks.filter(showsWait), `${isScan ? 'perhaps ' : ''}waiting inside`),
      isUnrelated && `${NO_OWNERS}, so the task named first may be only a bystander`,
    ),
    // Any one of the tasks may be a bystander, so none is singled out.
    next: isUnrelated ? (decodeStacks(evidence) ?? SHOW_BLOCKED) : null,
  };
};

/** Several threads that someone found asleep. No watchdog says that they have slept for long. */
export const sleepers: Rule = (evidence) => {
  const { hang, platform, incident } = evidence;
  const asleep = hang?.parties.filter(({ state }) => state === 'asleep') ?? [];
  if (asleep.length < 2 || hang?.waits.length || incident?.blocked) return null;
  const isLinux = platform === 'linux';
  return {
    kind: isLinux ? 'hung-task' : 'call-site',
    statement: `${asleep.length} stacks show a wait, which may be a hang or only idleness.`,
    working: [...placeLines(asleep, 'waiting inside'), NO_OWNERS],
    next: isLinux ? decodeStacks(evidence) : firstNew(evidence, LIST_LOCKS),
  };
};
