/** How much one text may hold. Together these keep any input within the time and memory of the benchmark. */
import { CrashError } from './error.ts';

const MOST = {
  reports: 20_000,
  /** Frames, and the marks and unread lines among them. */
  'rows of stacks': 150_000,
  'task and processor tags': 50_000,
  'fields of structures': 100_000,
  /** Each waiter counts once for each owner. */
  'waits for locks': 50_000,
};

export function checkCount(what: keyof typeof MOST, count: number): void {
  if (count <= MOST[what]) return;
  throw new CrashError(
    `The text has over ${MOST[what].toLocaleString('en')} ${what}. Give a shorter part of it. The first crash usually says the most.`,
  );
}
