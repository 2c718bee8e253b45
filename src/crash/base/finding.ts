/** Words may hold `code`, marked by backticks. They hold numbers and names, never free text. */

/** A lesson lists the kinds that it teaches. */
export const FINDING_KINDS = [
  'kasan',
  'kfence',
  'kmsan',
  'kcsan',
  'ubsan',
  'leak',
  'lockdep',
  'refcount',
  'list-corruption',
  'assertion',
  'rust-panic',
  'buffer-overflow',
  'object-state',
  'out-of-memory',
  'transmit-timeout',
  'hung-task',
  'wait-circle',
  'spin-wait',
  'lock-owner',
  'lockup',
  'stop-code',
  'exception-code',
  'poison',
  'null-offset',
  'error-pointer',
  'ascii-pointer',
  'register-offset',
  'error-code',
  'warning',
  'panic',
  'missing-symbols',
  'guessed-frames',
  'call-site',
] as const;

export type FindingKind = (typeof FINDING_KINDS)[number];

/** What to type next, and what that would show. */
export interface Next {
  command: string;
  why: string;
}

/** Something that the text itself proves, unless it is marked as a lead. It is never a root cause. */
export interface Finding {
  kind: FindingKind;
  /** Its index in the crash's `incidents`, if it is about one. */
  incident: number | null;
  /** One sentence. */
  statement: string;
  /** The arithmetic or the decoding behind it, a line at a time. */
  working: string[];
  /** Lines of the report that it rests on. They are the crash's own text, so hold no marks. */
  quote?: string[];
  next: Next | null;
  /** The text suggests it, and does not settle it. */
  lead?: true;
}

/** A finding before it is tied to its incident. */
export type Proof = Omit<Finding, 'incident'>;

/** To be spread into a finding. */
export function leadUnless(isSettled: boolean): Pick<Finding, 'lead'> {
  return isSettled ? {} : { lead: true };
}
