/** What the callback and the other threads share. */
import type { Kernel } from '#model';

export interface State {
  request: 'unsent' | 'pending' | 'ended';
  status: 'success' | 'timeout' | 'cancelled' | null;
  retries: number;
  /** The object that each pointer points at. */
  context: string | null;
  a: string | null;
  references: number;
  directoryDead: boolean;
  handled: boolean;
}

export const TIMER_CALLS = [
  'KiRetireDpcList',
  '__timer_callback',
  '__send_timer_cb',
  '__check_send_queue',
];
export const ANSWER_CALLS = ['__process_recv_resp'];
export const AS_ADAPTER = { as: 'ipoib_adapter_t' };

export function dropReference(state: State, kernel: Kernel, pointer: string | null): void {
  kernel.use(pointer, AS_ADAPTER);
  if (--state.references > 0) return;
  kernel.label('free adapter');
  kernel.say('The driver drops the last reference to the adapter, which frees it.');
  kernel.free(pointer);
}
