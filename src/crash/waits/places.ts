/** Tells from a stack whether its thread is waiting, and where. */
import { group } from 'd3-array';
import { ELIDED } from '../base/elision.ts';
import { isSystem, machineryOf } from '../base/machinery.ts';
import { namePattern } from '../base/patterns.ts';
import type { CallSite, Crash, Stack } from '../base/types.ts';

export interface Place {
  /** Null if the stack shows no wait. */
  state: 'asleep' | 'spinning' | null;
  /** The stack only suggests that state: it may be passing through, or its names are in doubt. */
  isDoubtful: boolean;
  /** The system's function that was called to wait, such as `mutex_lock`. */
  through: CallSite | null;
  /** The newest function that does work of its own. Null if a gap in the stack comes first. */
  at: CallSite | null;
  /** The newest function from there down that is in a driver or module. */
  driver: CallSite | null;
}

/** Where a processor goes round and round once it has found a spin lock taken. */
const SPIN = namePattern([
  'KxWaitForSpinLockAndAcquire KxWaitForLockOwnerShip* *queued_spin_lock_slowpath',
  'queued_read_lock_slowpath queued_write_lock_slowpath *ticket_spin_lock',
]);
/** Any caller passes through these. They may also hold the loop itself. */
const TAKE = namePattern([
  'K*Acquire*SpinLock* ExAcquireSpinLock* _raw_spin_lock* _spin_lock* do_raw_spin_lock',
]);

type System = Crash['platform'];

/** The sure places of a stack, newest first, with null for a gap. `stop` is one that only a RIP names. */
function sitesOf(stack: Stack, platform: System, stop: CallSite | null): (CallSite | null)[] {
  const marks = group(stack.boundaries, ({ before }) => before);
  const sites = stack.frames.flatMap((frame, at) => {
    const between = (marks.get(at) ?? []).flatMap(({ mark, site }) =>
      mark === ELIDED ? [null] : (site ?? []),
    );
    // WinDbg's warning is about the callers of the row under it: that row's own place is known.
    const isKnown = frame.reliable || (platform === 'windows' && stack.frames[at - 1]?.reliable);
    // A decoded trace gives an inlined call no offset, and no call returns to a function's start.
    const isPlace = at === 0 || (frame.offset !== 0 && !(frame.inline && frame.offset === null));
    return isKnown && isPlace ? [...between, frame] : between;
  });
  return stop ? [stop, ...sites] : sites;
}

function isMachinery(site: CallSite | null): boolean {
  return site !== null && (machineryOf(site) !== null || SPIN.test(nameIn(site)));
}

/** Empty for a driver's function, whatever that is called. */
function nameIn(site: CallSite | null): string {
  if (!site?.symbol || (site.module !== null && !isSystem(site))) return '';
  return site.symbol.replace(/\..*/, '');
}

/** The index of the spin lock's code, if nothing stands above it but an interrupt. */
function spinIn(sites: (CallSite | null)[]): number {
  const loop = sites.findIndex((site) => SPIN.test(nameIn(site)));
  const index = loop >= 0 ? loop : sites.findIndex((site) => TAKE.test(nameIn(site)));
  const above = sites.slice(0, Math.max(0, index));
  const kinds = above.map((site) => site && machineryOf(site));
  if (kinds.includes('trap') || kinds.includes('wait')) return -1;
  const isInterrupted = above.every(
    (site, at) => kinds[at] === 'handler' || kinds[at] === 'report' || (site && isSystem(site)),
  );
  return loop >= 0 || isInterrupted ? index : -1;
}

export function placeIn(stack: Stack, platform: System, stop: CallSite | null): Place {
  const all = stack.mixed ? [] : sitesOf(stack, platform, stop);
  const spin = spinIn(all);
  const sites = all.slice(Math.max(0, spin));
  const found = sites.findIndex((site) => !isMachinery(site));
  const depth = found < 0 ? sites.length : found;
  const machinery = sites.slice(0, depth).filter((site) => site !== null);
  // A task that was only preempted is in the scheduler too.
  const isAsleep =
    stack.runner?.state !== 'R' && machinery.some((site) => machineryOf(site) === 'wait');
  const state = spin >= 0 ? 'spinning' : isAsleep ? 'asleep' : null;
  const gap = sites.indexOf(null);
  const callers = sites.slice(depth, gap < 0 ? undefined : gap);
  return {
    state,
    isDoubtful: Boolean(sites[0]?.doubt) || (spin >= 0 && !SPIN.test(nameIn(sites[0] ?? null))),
    through: (state && machinery.at(-1)) ?? null,
    at: callers[0] ?? null,
    driver: callers.find((site) => site?.module && !isSystem(site)) ?? null,
  };
}
