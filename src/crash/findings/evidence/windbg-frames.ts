/** Finds where a Windows stack leaves the code that only reported the crash. */
import { isSystem, machineryOf } from '../../base/machinery.ts';
import type { CallSite, Frame } from '../../base/types.ts';
import { stopCodeOf } from '../tables/stop-arguments.ts';
import type { Evidence } from './index.ts';

const INTERRUPT_ENTRY = /^Ki(?:InterruptDispatch|ChainedDispatch|NmiInterrupt)/;
const TICK = /Clock|Update(?:Run|System)Time|Nmi/;
const SYSTEM_CALL = /^Ki(?:SystemService(?:Copy|Exit|$)|FastCallEntry)/;
/** Reporting code in drivers: `TdrBugcheckOnTimeout`, and the checks that the WDK's headers inline. */
const REPORTER =
  /bugcheck|^(?:RtlFailFast|FatalListEntryError|__report_\w+|__security_check_cookie|__GSHandlerCheck\w*)$/i;
const RUNTIME = /^_*(?:mem(?:cpy|move|set|cmp))$/;
/** The power watchdog. A timer calls it, so the frames under it say nothing of the cause. */
const WATCHDOG = /^PopIrpWatchdog/;

export function isStopping({ symbol, doubt, offset }: CallSite): boolean {
  return /^K[ei]BugCheck/.test(symbol ?? '') && !(doubt && offset);
}

function isReporting(site: CallSite): boolean {
  const kind = machineryOf(site);
  return kind === 'report' || kind === 'trap' || REPORTER.test(site.symbol ?? '');
}

/**
 * A session may show other threads too, so the stack that holds the fault or the stop goes first.
 * It is given down to any gap, since the rows below one are not known to come next.
 */
export function crashFrames({ stacks, fault }: Evidence): Frame[] {
  const isCrash = (frame: Frame, at: number): boolean =>
    isReporting(frame) || (at === 0 && frame.symbol !== null && frame.symbol === fault?.symbol);
  const stack =
    stacks.find(({ title }) => title === 'STACK_TEXT') ??
    stacks.find(({ frames }) => frames.some(isCrash)) ??
    stacks[0];
  return stack?.frames.slice(0, stack.boundaries[0]?.before) ?? [];
}

/** The newest frames, as far as they are the system's own or report for a driver. */
function systemFrames(frames: Frame[]): Frame[] {
  const depth = frames.findIndex((frame) => !isSystem(frame) && !isReporting(frame));
  return depth < 0 ? frames : frames.slice(0, depth);
}

/** The index of the trap handler that led to the stop, or -1. One further down is some earlier trap. */
export function trapIn(frames: Frame[]): number {
  return systemFrames(frames).findIndex((frame) => machineryOf(frame) === 'trap');
}

/**
 * The index of the frame to look at first, or -1. Like `!analyze`, it prefers the driver that called
 * the kernel. Code that was merely interrupted called nothing, and counts only for a watchdog.
 */
function firstTelling(frames: Frame[]): number {
  const trap = trapIn(frames);
  const isEntry = ({ symbol }: Frame): boolean => INTERRUPT_ENTRY.test(symbol ?? '');
  const system = systemFrames(frames);
  const entry = system.findIndex(isEntry);
  const isTick =
    trap < 0 && system.slice(0, entry + 1).some(({ symbol }) => TICK.test(symbol ?? ''));
  const start = (isTick ? entry : trap) + 1;
  const end = frames.findIndex((frame, at) => at >= start && isEntry(frame));
  const isInReach = (frame: Frame, at: number): boolean =>
    at >= start && (end < 0 || at < end) && isTelling(frame);
  // The program that made a system call is no more to blame than the thread's first function.
  const call = frames.findIndex(({ symbol }) => SYSTEM_CALL.test(symbol ?? ''));
  const driver = frames.findIndex(
    (frame, at) => isInReach(frame, at) && !isSystem(frame) && (call < 0 || at < call),
  );
  return driver < 0 ? frames.findIndex(isInReach) : driver;
}

/** The first sure frame outside the code that reported the crash. */
export function tellingFrame(evidence: Evidence): Frame | null {
  const frames = crashFrames(evidence);
  const { isSubject, parties = [] } = evidence.hang ?? {};
  // One that spins, or one of several that wait, may be only a bystander.
  if (isSubject && (parties.length > 1 || parties[0]?.state === 'spinning')) return null;
  // A watchdog's stop is raised by whichever thread notices, and that thread did nothing wrong.
  if (evidence.incident && stopCodeOf(evidence.incident)?.noticed && frames.some(isStopping))
    return null;
  if (frames.some(({ symbol }) => WATCHDOG.test(symbol ?? ''))) return null;
  const at = firstTelling(frames);
  // The unwinder's warning is about the callers of the row under it: that row's own place is known.
  return (frames[at]?.reliable || frames[at - 1]?.reliable ? frames[at] : null) ?? null;
}

/** Whether a site is worth looking at. A system function with no sure name may be reporting code. */
export function isTelling(site: CallSite): boolean {
  const isMachinery = machineryOf(site) || isReporting(site) || RUNTIME.test(site.symbol ?? '');
  if (site.module === null || isMachinery) return false;
  return !isSystem(site) || (!site.doubt && /^\w/.test(site.symbol ?? ''));
}
