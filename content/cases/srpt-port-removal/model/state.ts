import type { Has } from '#model';

export interface State {
  /** The channel has been closed, so its clean-up is on the workqueue. */
  queued: boolean;
  listed: boolean;
  /** The `refcount` of channels. Only the counting fixes read it. */
  users: number;
  asleep: boolean;
  /** The flag that one of the fixes adds. */
  gone: boolean;
}

export function waitsForCount(has: Has): boolean {
  return has('countAtEnd') || has('countAtUnlink');
}
