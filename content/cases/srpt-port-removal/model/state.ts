import type { Has } from '#model';

export interface State {
  /** The connection has been closed, so its clean-up is on the workqueue. */
  queued: boolean;
  listed: boolean;
  /** Connections that still count as users of the record. Only the counting fixes read it. */
  users: number;
  asleep: boolean;
  /** The flag that one of the fixes adds. */
  gone: boolean;
}

export function waitsForCount(has: Has): boolean {
  return has('countAtEnd') || has('countAtUnlink');
}
