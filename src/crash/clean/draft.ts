import type { Line } from '../base/types.ts';

/** A line while it is being cleaned. */
export interface Draft extends Line {
  /** The program that its logger names, such as `kernel` or `sshd[811]`. */
  writer: string | null;
}

export const KERNEL = 'kernel';

export function signBy(line: Draft, writer: string): void {
  line.writer = writer;
  line.stamp = writer === KERNEL ? 'kernel' : 'other';
}
