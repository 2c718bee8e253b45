/** One column of a hang's figure: its name, and its stack folded around the place where it waits. */
import { keyedLevels } from '../../../components/stack/keys.ts';
import { closingGap, foldedRows, NO_STACK } from '../../../components/waits/columns.ts';
import type { WaitColumn, WaitRow } from '../../../components/waits/scene.ts';
import type { CallSite, Crash, Lock, Party, Stack, Wait } from '../../../crash/index.ts';
import { accountOf } from '../../../crash/trace/index.ts';
import { isSamePlace } from '../../../crash/trace/rows.ts';
import { clip, shorten } from '../../../components/kit/words/crash-text.ts';

/** Parties that one column stands for. */
export type Alike = [Party, ...Party[]];

const MOST_ROWS = 12;
/** How Microsoft's compiler names a lambda, after the function that holds it. */
const LAMBDA = /::__l\d+::<lambda_\w+>::operator\(\)$/;

/** The low half of an address tells one lock from another. */
function lockName({ name, address, type }: Lock): string {
  if (name) return shorten(name.replace(/^\w+!/, ''), 24);
  if (address) return address.length > 10 ? `…${address.slice(-8)}` : address.slice(2);
  return `${type === 'rw-semaphore' ? 'an' : 'a'} ${type}`;
}

export function lockKey({ address, type }: Lock): string {
  return `lock ${address ?? type}`;
}

export function waitLabel({ lock, wants }: Wait): string {
  return `${wants === 'shared' ? 'to share' : 'for'} ${lockName(lock)}`;
}

function headOf(alike: Alike): Pick<WaitColumn, 'name' | 'detail'> {
  const [{ runner, stack }] = alike;
  if (alike.length > 1) {
    const names = new Set(alike.map((party) => party.runner?.name ?? party.runner?.id));
    const first = clip(runner?.name ?? runner?.id ?? '', 20);
    const detail = first && names.size > 1 ? `${first}, …` : first;
    return { name: `${alike.length} ${runner?.kind ?? 'stack'}s`, detail };
  }
  if (!runner) return { name: 'Unnamed', detail: `line ${stack?.frames[0]?.line}` };
  const { kind, id, name, processor } = runner;
  if (kind === 'processor') return { name: `Processor ${id}`, detail: '' };
  if (kind === 'task') return { name: clip(name ?? 'Task', 30), detail: `task ${id}` };
  if (processor !== undefined) return { name: `Processor ${processor}`, detail: id.slice(-8) };
  return { name: id.length < 8 ? `Thread ${id}` : id, detail: clip(name ?? '', 20) };
}

function stackRows(
  crash: Crash,
  party: Party,
  stack: Stack,
  isStated: boolean,
): Pick<WaitColumn, 'rows' | 'waitsAt'> {
  const account = accountOf(crash, stack);
  const frames = keyedLevels(account);
  const keyAt = (site: CallSite | null): string | undefined =>
    (
      frames.find(({ level }) => level.site === site) ??
      frames.find(({ level }) => site && isSamePlace(level.site, site))
    )?.key;
  const { state, at, through, driver } = party;
  const waitsAt = keyAt(at ?? through) ?? frames[0]?.key ?? null;
  // With no arrow to explain a wait, the driver's oldest frame at least says what it was asked to do.
  const module = isStated ? null : driver?.module;
  const entry = frames.findLast(({ level }) => module && level.site.module === module);
  const shown = new Set([waitsAt, keyAt(driver), entry?.key].flatMap((key) => key ?? []));
  const top = state ? { [keyAt(through) ?? '']: state } : {};
  const rows = foldedRows(frames, shown, top).slice(0, MOST_ROWS);
  const named = rows.map((row) => ({
    ...row,
    label: row.kind === 'frame' ? shorten(row.label.replace(LAMBDA, ' (lambda)'), 40) : row.label,
  }));
  const isShown = rows.some(({ key }) => key === waitsAt);
  return { rows: [...named, ...closingGap(account)], waitsAt: isShown ? waitsAt : null };
}

/** `locks` are those that it is stated to own. `isWaiter` says that the text has it wait for one. */
export function columnOf(crash: Crash, alike: Alike, locks: Lock[], isWaiter: boolean): WaitColumn {
  const [party] = alike;
  const { rows, waitsAt } = party.stack
    ? stackRows(crash, party, party.stack, isWaiter || locks.length > 0)
    : { rows: [NO_STACK], waitsAt: NO_STACK.key };
  const held = new Map(
    locks.map((lock): [string, WaitRow] => {
      const key = lockKey(lock);
      return [key, { key, kind: 'lock', label: lockName(lock), inferred: lock.likely }];
    }),
  );
  const waits = isWaiter || party.state !== null || party.blocked !== null;
  return { ...headOf(alike), rows: [...rows, ...held.values()], waitsAt: waits ? waitsAt : null };
}
