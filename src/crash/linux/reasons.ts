/** The lines that say what went wrong, which a headline such as `WARNING: at…` often does not. */
import { anyOf, regex } from '../base/patterns.ts';
import { isReportLine } from './report-lines.ts';
import type { LogRow } from './row.ts';
import { CUT_HERE, OOM_VERDICT, RUNNING_TASK } from './syntax.ts';

/** What checks print before they call `BUG()`, `WARN()` or `panic()`. */
const ABOVE = anyOf(
  /^refcount_t: /, // refcount_t: underflow; use-after-free.
  /\blist_(?:add|del) (?:corruption|double add)/, // list_del corruption. next->prev should be…
  /NETDEV WATCHDOG: /, // NETDEV WATCHDOG: pot0 (kettle): transmit queue 0 timed out
  /^(?:VERIFY|ASSERT|IMPLY|EQUIV)\w*\(|[Aa]ssertion\b.* failed|ASSERTION\(|[Aa]ssertion fail/,
  /^rust_kernel: panicked at |^(?:left|right): /,
  /^CFI failure at /,
  /^usercopy: |detected (?:buffer overflow|field-spanning write)/,
  /^(?:skbuff: )?skb_(?:over|under)_panic|^ODEBUG: |^BUG: failure at /,
  /\b\w*(?:BUG|WARN)_ON\w*\(/, // DEBUG_LOCKS_WARN_ON(depth <= 0)
  /^page dumped because: VM_|^BUG: Dentry .* still in use/,
  /^kernel tried to execute|^unable to execute userspace code/,
);
/** Rust prints its message on the line after this one. */
const RUST_PANIC = /^rust_kernel: panicked at \S+:$/;

/** `Memory cgroup out of memory: Killed process 77 (brewd)`. Older kernels print `Kill`. */
export const OOM_KILL = regex`^(?:${OOM_VERDICT}(?: \(\w+\))?: Kill(?:ed)?|Killed) process \d+ \(`;

/** `INFO: task brewd:77 is blocked on a mutex likely owned by task stirrer:78.` */
export const BLOCKER = /^INFO: task .{1,60} blocked on an? [\w-]+(?: (likely .+?)\.?$|, but )/;

export const NAMES_OWNER = /^INFO: task .* by task .+:\d+(?:\.| <\w+>)?$/;

/** What the kernel logs at any moment about people, their devices and their hosts. */
const PERSONAL = anyOf(
  /\b(?:IN=\S* OUT|SRC|DST)=|\baudit[:(]/, // The firewall and the audit log
  /^wl\w+: (?:(?:de)?authenticat|(?:dis)?associat|send auth|RX \w*AssocResp)/, // Wi-Fi
  /\b(?:SerialNumber|Product|Manufacturer): |\b(?:[0-9a-f]{2}:){5}[0-9a-f]{2}\b/,
  /\[\d+\]:? (?:segfault|general protection|trap)|\s(?:\/\/|\\\\)\w/, // Programs and shares
);

/** A reason stands at most this many lines above its headline. */
const NEAR = 6;
const LONGEST_MESSAGE = 3;
/** A message and its trace are printed within this many seconds. */
const MOMENT = 0.5;
const ALARM = /^(?:BUG|WARNING|PANIC|FAULT_INJECTION): /;

export function isReasonAbove(text: string): boolean {
  return ABOVE.test(text);
}

export function isPersonal(text: string): boolean {
  return PERSONAL.test(text);
}

function mayBeReason({ text, frames, title }: LogRow): boolean {
  return !frames?.certain && !title && !isPersonal(text) && !isReportLine(text);
}

/** The recent rows that belong to the headline about to follow: its reasons, and its `cut here`. */
export function rowsAbove(
  recent: LogRow[],
  isWarning: boolean,
): { reasons: LogRow[]; cut?: LogRow } {
  const rows = recent.slice(-NEAR).filter(mayBeReason);
  const cutAt = rows.findLastIndex(({ text }) => CUT_HERE.test(text));
  const known = rows.filter(
    ({ text }, index) =>
      index !== cutAt && (ABOVE.test(text) || RUST_PANIC.test(rows[index - 1]?.text ?? '')),
  );
  // `WARN()` prints its own message, whatever that is, between the cut and the headline.
  const message = isWarning && cutAt >= 0 ? rows.slice(cutAt + 1) : [];
  const isOwn = message.length <= LONGEST_MESSAGE && !message.some((row) => known.includes(row));
  return { reasons: isOwn ? [...known, ...message] : known, cut: rows[cutAt] };
}

/** Older kernels, and some processors' still, print a warning's message under its headline. */
export function messageBelow(recent: LogRow[]): LogRow[] {
  const rows = recent.filter(mayBeReason);
  const known = rows.filter(({ text }) => ABOVE.test(text));
  return known.length > 0 || rows.length > LONGEST_MESSAGE ? known : rows;
}

/**
 * The message that a trace of no known kind was printed for: the nearest that sounds an alarm, or
 * else the line just above. With no logger's prefix that line may be prose, unless a dump follows.
 */
export function messageAbove(recent: LogRow[], dump: LogRow): LogRow | undefined {
  if (!RUNNING_TASK.test(dump.text) && !dump.title) return undefined;
  const isTimely = ({ time, stamp }: LogRow): boolean =>
    stamp === dump.stamp && (time === dump.time || Number(dump.time) - Number(time) < MOMENT);
  const alarm = recent.findLast(({ text }) => ALARM.test(text) || ABOVE.test(text));
  if (alarm && isTimely(alarm) && mayBeReason(alarm)) return alarm;
  const above = recent.findLast(({ text }) => !isReportLine(text) && !isPersonal(text));
  if (!above || !isTimely(above) || !mayBeReason(above)) return undefined;
  const isPrinted =
    !dump.title &&
    !above.text.endsWith(':') &&
    dump.number - above.number <= recent.length - recent.indexOf(above);
  return (dump.stamp || isPrinted) && !CUT_HERE.test(above.text) ? above : undefined;
}
