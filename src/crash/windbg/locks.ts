/** What `!locks` prints: each executive resource, with its owners and its waiters. */
import { sum } from 'd3-array';
import { toHex, WORD } from '../base/hex.ts';
import { checkCount } from '../base/limits.ts';
import { regex, startingWith } from '../base/patterns.ts';
import type { Lock, Runner, Sharing } from '../base/types.ts';
import type { Piece } from './pieces.ts';
import { threadAt } from './runners.ts';
import { commandOf } from './syntax.ts';

export const LOCKS_TITLE = /^\** ?DUMP OF ALL RESOURCE OBJECTS/;
/** `Resource @ 0x81001000    Exclusively owned`, or with a name: `@ kettle!Lid (0x81001000)`. */
export const RESOURCE = regex`^Resource @ (?:(\S{1,200}) \()?(?:0x)?(${WORD})\)? +(?:(Exclusively) owned|Shared (\d+) owning|Available)`;
export const WAITING = /^Threads Waiting On (Exclusive|Shared) Access:/;
/** The waiters under that heading. Someone may have put a remark after them. */
export const ADDRESSES = regex`^(?:${WORD}(?: +|$))+(?![\w:(])`;
/** `Threads: 81002020-01<*> 81003020-01`. With `-v`, each thread's own output stands between two. */
export const THREADS = regex`^(?:Threads: +)?${WORD}-[0-9a-f]{2,}(?![\w-])`;

/** `<*>` marks an owner, and Markdown may escape or eat its star. An address may be a stand-in. */
const THREAD = new RegExp(
  String.raw`(${WORD})-[0-9a-f]{2,}(<\\?\*?>?)?(?: +[\\*]* ?Actual Thread (${WORD}))?`,
  'gi',
);
const SHARED_WAITERS = /^NumberOfSharedWaiters = /;
const OTHER_LINE = startingWith(
  LOCKS_TITLE,
  /(?:Contention Count|NumberOf\w+Waiters) = \d|KD: Scanning for held locks|\d+ total locks/,
);

interface Resource {
  lock: Lock;
  ownerCount: number;
  hasSharedWaiters: boolean;
  /** Its owners and shared waiters, which are printed as one list. */
  threads: { runner: Runner; isMarked: boolean }[];
}

function finish({ lock, ownerCount, hasSharedWaiters, threads }: Resource): Lock {
  const hasMarks = threads.some(({ isMarked }) => isMarked);
  // Old debuggers mark nobody. The owners are then known only where nobody else is listed.
  if (!hasMarks && threads.length > ownerCount) return lock;
  for (const { runner, isMarked } of threads) {
    if (isMarked || !hasMarks) lock.owners.push(runner);
    else if (hasSharedWaiters) lock.waiters.push({ runner, wants: 'shared' });
  }
  return lock;
}

/** The locks as they were last listed, and the numbers of the lines that list any. */
export function readLocks(pieces: Piece[]): { locks: Lock[]; lines: Set<number> } {
  const resources = new Map<string, Resource>();
  const lines = new Set<number>();
  if (!pieces.some(({ text }) => text.startsWith('Resource @'))) return { locks: [], lines };
  let open: Resource | null = null;
  let wants: Sharing | null = null;
  for (const { text, number } of pieces) {
    const [, name = null, address, exclusive, sharers] = RESOURCE.exec(text) ?? [];
    const heading = WAITING.exec(text);
    const waiters = wants || heading ? ADDRESSES.exec(text.replace(WAITING, '').trim())?.[0] : null;
    if (heading) wants = heading[1] === 'Shared' ? 'shared' : 'exclusive';
    else if (!waiters) wants = null;

    // A live machine may have run on between two listings, so the two must not be mixed.
    if (LOCKS_TITLE.test(text)) resources.clear();
    if (commandOf(text) !== null) open = null;
    if (address) {
      const held = exclusive ? 'exclusive' : sharers ? 'shared' : null;
      const lock = { type: 'resource' as const, address: toHex(address), name, held } as const;
      const counts = { ownerCount: Number(sharers ?? 1), hasSharedWaiters: false };
      open = { lock: { ...lock, owners: [], waiters: [] }, threads: [], ...counts };
      resources.set(lock.address, open);
    } else if (open && wants) {
      for (const each of waiters?.match(/\S+/g) ?? []) {
        open.lock.waiters.push({ runner: threadAt(each), wants });
      }
    } else if (open && THREADS.test(text)) {
      for (const [, listed = '', mark, actual] of text.matchAll(THREAD)) {
        open.threads.push({ runner: threadAt(actual ?? listed), isMarked: mark !== undefined });
      }
    } else if (!OTHER_LINE.test(text)) continue;
    if (open && SHARED_WAITERS.test(text)) open.hasSharedWaiters = true;
    lines.add(number);
  }
  const locks = [...resources.values()].map(finish);
  checkCount(
    'waits for locks',
    sum(locks, (each) => each.owners.length * each.waiters.length),
  );
  return { locks, lines };
}
