/** One account of a hang, for the findings, the reader's page and a new case to share. */
import { group } from 'd3-array';
import { WATCHDOG } from '../base/runners.ts';
import type { Crash, Incident, Lock, Sharing, Stack } from '../base/types.ts';
import { standingOf, type Edge, type Standing } from './circles.ts';
import { Parties, type Party } from './parties.ts';

export type { Party };

/** `from` waits for a lock that the text says `to` owns. */
export interface Wait extends Edge<Party> {
  lock: Lock;
  wants: Sharing | null;
}

export interface Hang extends Standing<Party> {
  /** Its index in the crash's `incidents`, or null for stacks that belong to none. */
  incident: number | null;
  /** False where the incident is a crash of another kind, and its text also lists locks. */
  isSubject: boolean;
  /** Those with a stack come first, in the text's order. */
  parties: Party[];
  /** Only what the text states. */
  waits: Wait[];
}

/** Stops that a watchdog or a person raises because something is stuck. */
const STUCK_CODES = [0x80, 0x9f, 0xe2, 0x101, 0x133, 0x19c];

/** In the report of a fault, a stack that waits is beside the point. */
function isAboutWaiting({ fault }: Crash, incident: Incident | null): boolean {
  if (!incident) return fault === null;
  const { kind, bugcheck } = incident;
  if (kind === 'bugcheck') return STUCK_CODES.includes(bugcheck ?? 0);
  return kind === 'hung task' || kind === 'lockup' || kind === 'inspection';
}

function waitsFor(lock: Lock, parties: Parties): Wait[] {
  return lock.waiters.flatMap(({ runner, wants }) =>
    lock.owners.map((owner) => ({ to: parties.of(owner), from: parties.of(runner), lock, wants })),
  );
}

/** A list of every thread holds many that are only idle, and are left out. */
function involved(all: Party[], waits: Wait[], incident: Incident | null): Party[] {
  if (incident?.kind === 'hung task') return all;
  const stated = new Set(waits.flatMap(({ from, to }) => [from, to]));
  const isSpin = all.some(({ state }) => state === 'spinning');
  const sleepers = all.filter(({ state }) => state === 'asleep');
  const hasStates = sleepers.some(({ runner }) => runner?.state);
  return all.filter((party) => {
    if (stated.has(party)) return true;
    // Any processor that is not spinning may be the one that holds the lock.
    if (party.state !== 'asleep') return isSpin && party.runner?.name !== WATCHDOG;
    if (stated.size > 0 || incident?.kind === 'lockup') return false;
    return !hasStates || party.runner?.state === 'D';
  });
}

/** The hang that one incident shows, or that the stacks of no incident do. `stacks` are its own. */
export function hangIn(crash: Crash, index: number | null, stacks: Stack[]): Hang | null {
  const incident = crash.incidents[index ?? -1] ?? null;
  const locks = incident?.locks ?? [];
  const isWaiting = isAboutWaiting(crash, incident);
  if (!isWaiting && locks.length === 0) return null;
  const known = new Parties(crash, incident, stacks);
  const waits = locks.flatMap((lock) => waitsFor(lock, known));
  if (!isWaiting && waits.length === 0) return null;
  for (const list of incident?.lockLists ?? []) {
    const party = known.find(list.runner);
    if (party) party.lockList = list;
  }
  const parties = involved(known.all, waits, incident);
  if (parties.length === 0) return null;
  const rank = new Map(parties.map((party, at) => [party, at]));
  waits.sort((a, b) => (rank.get(a.from) ?? 0) - (rank.get(b.from) ?? 0));
  return { incident: index, isSubject: isWaiting, parties, waits, ...standingOf(waits) };
}

/** A crash's hangs, in order. Stacks that belong to no incident count only where it has none. */
export function* hangsOf(crash: Crash): Generator<Hang> {
  const stacks = group(crash.stacks, ({ incident }) => incident);
  for (const index of crash.incidents.length > 0 ? crash.incidents.keys() : [null]) {
    const hang = hangIn(crash, index, stacks.get(index) ?? []);
    if (hang) yield hang;
  }
}

/** A crash's first hang. */
export function hangOf(crash: Crash): Hang | null {
  const [first = null] = hangsOf(crash);
  return first;
}
