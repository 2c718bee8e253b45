/** The queue pair that all three actors share, and its reference count. */
import type { Kernel } from '#model';

export interface State {
  /** Linux pins a count that has gone under zero. Here it stays at -1. */
  count: number;
  valid: boolean;
  /** The job that sends a packet again. */
  job: 'none' | 'queued' | 'running';
}

/** In the order of the report. */
export const WARNINGS = [
  'Warning 1: a job is asked for with the count at 0.',
  'Warning 2: a reference is about to be taken with the count at 0.',
  'Warning 3: the job starts with the count at 0.',
  'Warning 4: a put takes the count under zero.',
] as const;

export function reading(count: number): string {
  return count < 0 ? 'under 0' : `${count}`;
}

/** Takes a reference, unless the count has reached zero. */
export function get(state: State, kernel: Kernel): boolean {
  kernel.use('conn');
  if (state.count > 0) state.count++;
  return state.count > 0;
}

export function put(state: State, kernel: Kernel, actor: string): void {
  kernel.label('put');
  kernel.use('conn');
  if (state.count <= 0) {
    state.count = -1;
    kernel.call('__rxe_put', 'refcount_warn_saturate');
    kernel.warn(WARNINGS[3]);
    kernel.label('put: warning 4');
    kernel.say(
      `**Warning 4.** ${actor} puts a reference that nobody got. The count goes under zero.`,
    );
    return;
  }
  state.count--;
  if (state.count === 0) kernel.label('put: count 0');
  kernel.say(`${actor} puts its reference, which leaves the count at ${state.count}.`);
}

/** One of the driver's three checks of the count. */
export function check({ count }: State, kernel: Kernel, number: 1 | 2 | 3): void {
  kernel.use('conn');
  if (count > 0)
    return kernel.say(`Check ${number} finds the count at ${count}, and says nothing.`);
  kernel.warn(WARNINGS[number - 1] ?? '');
  kernel.label(`warning ${number}`);
  kernel.say(
    `**Warning ${number}.** The count is ${reading(count)}. The kernel prints a report, and carries on.`,
  );
}
