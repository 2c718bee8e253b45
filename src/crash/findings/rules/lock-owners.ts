/** Who waits for whom, where the text states a lock's owner. */
import { group } from 'd3-array';
import { leadUnless, type Next } from '../../base/finding.ts';
import { counted } from '../../base/numbers.ts';
import type { Lock, LockList } from '../../base/types.ts';
import type { Hang, Party, Wait } from '../../waits/hang.ts';
import { safeSymbol, showSite } from '../commands/index.ts';
import { firstNew } from '../commands/windbg.ts';
import { applicable, type Evidence, type Rule } from '../evidence/index.ts';
import {
  capitalised,
  firstLines,
  partiesNamed,
  partyNamed,
  placeLines,
  placeNamed,
} from '../evidence/parties.ts';

const LOCK_NAME = /^[\w&>.#*()[\]!/:-]{1,80}$/;
const MOST_LISTED = 8;

function isLikely({ waits }: Hang): boolean {
  return waits.some(({ lock }) => lock.likely);
}

function stated(hang: Hang, sentence: string): string {
  const condition = isLikely(hang) ? 'if the likely owners are the true ones, ' : '';
  return capitalised(`${condition}${sentence}.`);
}

function lockNamed({ type, name, address }: Lock): string {
  const plain = name && LOCK_NAME.test(name) ? name : address;
  return plain ? `\`${plain}\`` : `${type === 'rw-semaphore' ? 'an' : 'a'} ${type}`;
}

/** One line for each lock, from those who wait for it to those who own it. */
function waitLines(waits: Wait[]): string[] {
  const lines = [...group(waits, ({ lock }) => lock)].map(([lock, own]) => {
    const waiters = [...new Set(own.map(({ from }) => from))];
    const owners = [...new Set(own.map(({ to }) => to))];
    const [only] = waiters.length === 1 ? waiters : [];
    const place = only && placeNamed(only);
    const owned =
      lock.type === 'semaphore' ? 'last held' : lock.held === 'shared' ? 'shared' : 'owned';
    return `${partiesNamed(waiters)}${place ? `, in ${place},` : ''} ${only ? 'waits' : 'wait'} for ${lockNamed(lock)}, ${lock.likely ? 'likely ' : ''}${owned} by ${partiesNamed(owners)}`;
  });
  return firstLines(lines.map(capitalised));
}

/** The stack of one who has none in the text, or else the code in which the first of them stands. */
function showParties(evidence: Evidence, parties: Party[]): Next | null {
  const [first] = parties;
  const { kind, id } = parties.find(({ stack }) => !stack)?.runner ?? {};
  if (kind === 'thread') {
    return firstNew(evidence, { command: `!thread ${id}`, why: 'shows that thread and its stack' });
  }
  if (kind === 'task' && !first?.stack) {
    const why = 'shows where that task is, if run as root while the wait lasts';
    return { command: `cat /proc/${id}/stack`, why };
  }
  return first ? showSite(evidence, first.driver ?? first.at) : null;
}

export const waitCircle: Rule = (evidence) => {
  const { hang } = evidence;
  const [circle, ...others] = hang?.circles ?? [];
  if (!hang || !circle) return null;
  const { bystanders, waits } = hang;
  const members = new Set(hang.circles.flat());
  const how =
    circle.length > 1 ? 'wait for each other in a circle' : 'waits for itself, in a circle of one';
  const sentence = `${partiesNamed(circle)} ${how}`;
  const [are, wait] =
    bystanders.length > 1 ? ['are bystanders', 'they wait'] : ['is a bystander', 'it waits'];
  return {
    kind: 'wait-circle',
    statement: stated(hang, `${sentence}: a deadlock`),
    working: applicable(
      ...firstLines(others.map((each) => `Another circle holds ${partiesNamed(each)}`)),
      ...waitLines(waits.filter(({ from, to }) => members.has(from) && members.has(to))),
      bystanders.length > 0 &&
        `${capitalised(partiesNamed(bystanders))} ${are}: ${wait} behind the circle`,
    ),
    next: showParties(evidence, circle),
    ...leadUnless(!isLikely(hang)),
  };
};

/** Waits that lead to someone who is not known to wait for a lock. */
export const chainEnd: Rule = (evidence) => {
  const { hang, incident, platform } = evidence;
  const locks = incident?.locks ?? [];
  if (platform === 'windows' && locks.length > 0 && locks.every(({ waiters }) => !waiters.length)) {
    const statement = `The text lists ${counted(locks.length, 'lock')}, and names no thread that waits.`;
    return { kind: 'lock-owner', statement, working: [], next: null };
  }
  const [end] = hang?.ends ?? [];
  if (!hang || !end) return null;
  const { ends, waits } = hang;
  const shared = { kind: 'lock-owner' as const, next: showParties(evidence, ends) };
  const [{ lock }] = waits as [Wait];
  if (lock.likely && waits.length === 1) {
    const place = safeSymbol(end.at);
    return {
      ...shared,
      statement: `The kernel thinks that the ${lock.type} being waited for ${lock.type === 'semaphore' ? 'was last held' : 'is held'} by ${partyNamed(end)}.`,
      working: place ? [`That task's stack shows it in \`${place}\``] : [],
      lead: true,
    };
  }
  const stuck = new Set(hang.circles.flat().concat(hang.bystanders));
  const sentence = `the chain of waits ends at ${partiesNamed(ends)}, which the text does not show waiting for any lock that has an owner`;
  return {
    ...shared,
    statement: stated(hang, sentence),
    working: [...waitLines(waits.filter(({ to }) => !stuck.has(to))), ...placeLines(ends, 'in')],
    ...leadUnless(!lock.likely),
  };
};

/** The lock that a task is asleep in taking: the last in its list, if asked for where it waits. */
function wantedBy({ state, through, at, lockList }: Party): LockList['locks'][number] | null {
  const last = lockList?.locks.at(-1);
  const isTaking = state === 'asleep' && /mutex|down|rwsem/.test(through?.symbol ?? '');
  return last && isTaking && last.site?.symbol === at?.symbol ? last : null;
}

/** Lockdep's list states no owner. It only narrows down who that may be. */
export const listedLock: Rule = ({ hang, incident }) => {
  if (!hang || hang.waits.length > 0) return null;
  const waiters = group(hang.parties, (party) => wantedBy(party)?.address ?? wantedBy(party)?.name);
  waiters.delete(undefined);
  const lines = [...waiters].slice(0, MOST_LISTED).flatMap(([key, own]) => {
    const name = own[0] && wantedBy(own[0])?.name;
    const waiting = new Set(own.map(({ runner }) => runner?.id));
    const others = (incident?.lockLists ?? []).filter(
      ({ runner, locks }) =>
        !waiting.has(runner.id) && locks.some((each) => (each.address ?? each.name) === key),
    );
    if (!name || !LOCK_NAME.test(name) || others.length === 0) return [];
    return `\`${name}\`, wanted by ${partiesNamed(own)}, is also listed under ${partiesNamed(others)}`;
  });
  if (lines.length === 0) return null;
  return {
    kind: 'lock-owner',
    statement:
      'Another task that lockdep lists with a wanted lock may own it, or may only want it too.',
    working: lines,
    next: null,
    lead: true,
  };
};
