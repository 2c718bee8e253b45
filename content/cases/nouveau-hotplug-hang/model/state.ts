import type { Kernel, Line } from '#model';

export interface State {
  power: 'on' | 'suspending' | 'off';
  /** Runtime PM's count of those who need the GPU on. */
  users: number;
  /** The connector's interrupt is enabled. */
  listening: boolean;
  rescanQueued: boolean;
  /** A cable has changed since the last probe. */
  probeOwed: boolean;
}

export const POWER = 'GPU';
export const IN_WORKER = ['ret_from_fork', 'kthread', 'worker_thread', 'process_one_work'];

export function needPower({ power }: State, kernel: Kernel): void {
  kernel.assert(power !== 'off', 'The driver talks to a GPU that has no power.');
}

export function probe(state: State, kernel: Kernel): void {
  needPower(state, kernel);
  state.probeOwed = false;
}

/** A GPU that is off wakes, and its interrupt with it. */
export function addUser(state: State): void {
  state.users++;
  state.power = 'on';
  state.listening = true;
}

/** `pm_runtime_get_sync`, made from `calls`. The report has no frame for it, since it is inlined. */
export function getPower(who: string, calls: string[] = []): Line<State> {
  return {
    id: 'power',
    code: 'pm_runtime_get_sync(dev);',
    label: 'get power',
    say: `The ${who} counts as a user. The GPU is on, and now stays on.`,
    calls: [...calls, '__pm_runtime_resume', 'rpm_resume'],
    touches: [POWER],
    when: ({ power }) => power !== 'suspending',
    waitsFor: 'the suspend to end',
    run(state, kernel) {
      if (state.power === 'off') {
        kernel.label('wake GPU');
        kernel.say(`The ${who} counts as a user, and switches the GPU and its interrupt back on.`);
      }
      addUser(state);
    },
  };
}
