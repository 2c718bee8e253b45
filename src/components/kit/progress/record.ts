/**
 * The stored form of a reader's progress: `v1;my-case/quiz.first=yes;my-case/done=1`.
 * Each entry stands alone, so damage to one loses no other, and it is short enough for an LMS.
 */
export type Entries = Map<string, string>;

const VERSION = 1;

const HEADER = /^v(\d+)(?:;|$)/;
const ENTRY = /^([\w.-]+\/[\w.-]+)=([\w.-]+)$/;

export function writeRecord(entries: Entries): string {
  return [`v${VERSION}`, ...[...entries].map(([key, value]) => `${key}=${value}`)].join(';');
}

/** Null for a record from a newer version, which we can neither read nor safely replace. */
export function readRecord(text: string): Entries | null {
  if (Number(HEADER.exec(text)?.[1]) > VERSION) return null;
  const entries: Entries = new Map();
  for (const entry of text.split(';')) {
    const [, key, value] = ENTRY.exec(entry) ?? [];
    if (key && value) entries.set(key, value);
  }
  return entries;
}
