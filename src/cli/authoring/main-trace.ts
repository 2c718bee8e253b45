/** Which of a crash's traces a new case is about, and which function in it. */
import { machineryOf, type Crash, type Hang, type Party } from '../../crash/index.ts';
import { accountOf, type Account, type Level } from '../../crash/trace/index.ts';
import { hangsOf } from '../../crash/waits/hang.ts';

export interface MainTrace {
  trace: number;
  account: Account;
  /** The function that the case is about. */
  level: Level;
}

/** Lockdep prints its chain backwards, so #0 is the attempt that closed the loop. */
const LAST_LINK = /^-> #0\b/;

/** A text's hangs, unless it first shows a fault: they are then more likely its result. */
export function mainHangs(crash: Crash): Hang[] {
  const hangs = [...hangsOf(crash)].filter(({ isSubject }) => isSubject);
  const before = crash.incidents.slice(0, hangs[0]?.incident ?? 0);
  const followsFault = before.some(({ kind }) => kind === 'oops' || kind === 'bugcheck');
  return followsFault ? [] : hangs;
}

/** A waiting stack, the first fault's trace, lockdep's last link, or the first of the incident. */
export function mainTrace(crash: Crash, waiting: readonly Party[]): MainTrace | undefined {
  const { stacks, incidents } = crash;
  const party = waiting.find(({ at }) => at) ?? waiting.find(({ stack }) => stack);
  const faulting = incidents.findIndex(({ fault }) => fault);
  const filled = stacks.filter(({ frames }) => frames.length > 0);
  const own = filled.filter(({ incident }) => incident === Math.max(0, faulting));
  const stack =
    party?.stack ??
    own.find((each) => accountOf(crash, each).stopped !== null) ??
    own.find(({ title }) => LAST_LINK.test(title ?? '')) ??
    own[0] ??
    filled[0];
  if (!stack) return undefined;

  const account = accountOf(crash, stack);
  const { levels, stopped } = account;
  const level =
    levels.find(({ site }) => site === party?.at) ??
    levels[stopped ?? -1] ??
    levels.find(({ site }) => !machineryOf(site)) ??
    levels[0];
  return level && { trace: stacks.indexOf(stack), account, level };
}
