import { END } from '#model';
import type { Has, Line, Thread } from '#model';
import { getPower, IN_WORKER, needPower, POWER, probe, type State } from './state.ts';

const IN_HOTPLUG = [...IN_WORKER, 'nvif_notify_work', 'nouveau_connector_hotplug'];
const IN_EVENT = [...IN_HOTPLUG, 'drm_helper_hpd_irq_event'];
const IN_DETECT = [...IN_EVENT, 'drm_helper_probe_detect_ctx', 'nouveau_connector_detect'];

const HAND_OFF: Line<State> = {
  id: 'ask',
  code: 'if (pm_runtime_get(dev) == 0) {\n  schedule_work(hpd_work);\n  pm_runtime_put_noidle(dev);\n  return;\n}',
  label: 'get power',
  say: 'The GPU is on, and the handler now counts as a user.',
  calls: IN_HOTPLUG,
  touches: [POWER],
  run(state, kernel) {
    if (state.power === 'on') {
      state.users++;
      return;
    }
    kernel.label('hand over');
    kernel.say('The GPU is suspending, so the handler queues the rescan and returns.');
    state.rescanQueued = true;
    return END;
  },
};

const IF_IN_USE: Line<State> = {
  id: 'power',
  code: 'if (!pm_runtime_get_if_in_use(dev))\n  return unlock(mode_config.mutex);',
  label: 'get power',
  say: 'The GPU has another user, so the handler joins it.',
  calls: IN_DETECT,
  touches: [POWER],
  run(state, kernel) {
    if (state.power === 'on' && state.users > 0) {
      state.users++;
      return;
    }
    kernel.label('skip probe');
    kernel.say('Nobody is using the GPU, so the handler returns without a probe.');
    kernel.unlock('mutex');
    return END;
  },
};

const NO_WAIT: Line<State> = {
  id: 'power',
  code: 'pm_runtime_get_noresume(dev);',
  label: 'add user',
  say: 'The handler counts as a user, and goes on whatever the GPU is doing.',
  calls: IN_DETECT,
  run(state) {
    state.users++;
  },
};

function powerInDetect(has: Has): Line<State>[] {
  if (has('ifInUse')) return [IF_IN_USE];
  if (has('noWait')) return [NO_WAIT];
  return has('powerFirst') ? [] : getPower('handler', 'probe', IN_DETECT);
}

export function handler(has: Has): Thread<State> {
  const puts = has('handOff') ? 2 : 1;
  return {
    id: 'handler',
    mayIdle: true,
    lines: [
      {
        id: 'plug',
        code: '/* queued by the interrupt */',
        label: 'cable',
        say: "A cable goes in or out. The GPU's interrupt queues the handler.",
        when: ({ listening }) => listening,
        waitsFor: 'the interrupt to be on',
        run(state) {
          state.probeOwed = true;
        },
      },
      has('handOff') && HAND_OFF,
      {
        id: 'chores',
        code: '/* chores that use the GPU */',
        label: 'chores',
        say: 'The handler starts, with some chores that take it for granted that the GPU has power.',
        calls: IN_HOTPLUG,
        run: needPower,
      },
      ...(has('powerFirst') ? getPower('handler', 'lock', IN_HOTPLUG) : []),
      {
        id: 'lock',
        code: 'lock(mode_config.mutex);',
        label: 'lock',
        say: 'The handler takes the mutex that guards the display settings.',
        calls: IN_EVENT,
        lock: 'mutex',
      },
      ...powerInDetect(has),
      {
        id: 'probe',
        code: `/* probe the connector */\n${'pm_runtime_put_autosuspend(dev);\n'.repeat(puts)}unlock(mode_config.mutex);`,
        label: 'probe',
        say: 'The handler probes the connector, lets go of everything, and returns.',
        calls: IN_DETECT,
        run(state, kernel) {
          probe(state, kernel);
          state.users -= puts;
          kernel.unlock('mutex');
        },
      },
    ],
  };
}
