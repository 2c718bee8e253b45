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

export function needPower({ power }: State, kernel: Kernel): void {
  kernel.assert(power !== 'off', 'The driver talks to a GPU that has no power.');
}

export function probe(state: State, kernel: Kernel): void {
  needPower(state, kernel);
  state.probeOwed = false;
}

export function switchOn(state: State, kernel: Kernel, who: string): void {
  if (state.power === 'on') return;
  kernel.label('wake GPU');
  kernel.say(`The ${who} switches the GPU back on, and the interrupt with it.`);
  state.power = 'on';
  state.listening = true;
}

/**
 * `pm_runtime_get_sync`, called from `calls` and followed by the line `next`. It is inlined, so it
 * has no frame. The sleep is a line of its own, so that a replay shows when it starts.
 */
export function getPower(who: string, next: string, calls: string[] = []): Line<State>[] {
  const inResume = [...calls, 'rpm_resume'];
  return [
    {
      id: 'power',
      code: 'pm_runtime_get_sync(dev);',
      label: 'get power',
      say: `The ${who} counts as a user. The GPU is on, and now stays on.`,
      calls: inResume,
      touches: [POWER],
      run(state, kernel) {
        state.users++;
        if (state.power !== 'suspending') {
          switchOn(state, kernel, who);
          return next;
        }
        kernel.say(`The ${who} asks for power. A suspend is under way, so it sleeps.`);
      },
    },
    {
      id: 'wake',
      code: '  /* sleeps while suspending */',
      label: 'wake',
      say: `The suspend has ended and the GPU is on again, so the ${who} goes on.`,
      calls: inResume,
      when: ({ power }) => power !== 'suspending',
      waitsFor: 'the suspend to end',
      run: (state, kernel) => switchOn(state, kernel, who),
    },
  ];
}
