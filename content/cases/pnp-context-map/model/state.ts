/** What the card, the worker and the client share. */
import type { Has, Kernel, Line } from '#model';

export interface State {
  /** How many of its jobs the card has queued. */
  queued: number;
  /** How many contexts the worker has made. */
  made: number;
  /** The worker's current context. */
  current: string | null;
  /** The context that the map holds under the one port GUID. Only this context has links. */
  linked: string | null;
  client: 'present' | 'leaving' | 'gone';
  gaveUp: boolean;
}

export const CONTEXTS = ['context 1', 'context 2'];

export function emptyMap(state: State, kernel: Kernel): void {
  kernel.use('map');
  if (state.linked) kernel.free(state.linked);
  state.linked = null;
}

/** With the lock added, a line holds it for the whole of its step. */
export function guarded(has: Has, line: Line<State>): Line<State> {
  if (!has('lockMap')) return line;
  return {
    ...line,
    code: `lock(p_map);\n${line.code}\nunlock(p_map);`,
    lock: 'map',
    run(state, kernel) {
      const next = line.run?.(state, kernel);
      kernel.unlock('map');
      return next;
    },
  };
}
