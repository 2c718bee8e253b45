/** What the client and the worker share. */
import type { Kernel } from '#model';

export interface State {
  /** Kept outside the request, because a list can be searched after the request is freed. */
  list: 'send' | 'wait' | null;
  references: number;
  wantsReply: boolean;
  cancelled: boolean;
  /** The truth, which the code can only guess from the count. */
  inFlight: boolean;
  transmitted: boolean;
}

export function moveToWaitList(state: State, kernel: Kernel): void {
  state.list = 'wait';
  if (!kernel.queued('jobs').includes('timeout')) kernel.arm('wait');
}

export function freeRequest(state: State, kernel: Kernel): void {
  state.list = null;
  kernel.disarm('wait');
  kernel.free('request');
}
