import { END } from '#model';
import type { Has, Line, Thread } from '#model';
import { getPower, needPower, POWER, probe, type State } from './state.ts';

const IN_JOB = ['nvif_notify_work'];
const IN_DETECT = [...IN_JOB, 'nouveau_connector_detect'];

const HAND_OFF: Line<State> = {
  id: 'ask',
  code: 'if (pm_runtime_get(dev) == 0) {\n  schedule_work(hpd_work);\n  pm_runtime_put_noidle(dev);\n  return;\n}',
  label: 'get power',
  say: 'The GPU is on, and the cable job now counts as a user.',
  calls: IN_JOB,
  touches: [POWER],
  run(state, kernel) {
    if (state.power === 'on') {
      state.users++;
      return;
    }
    kernel.label('hand over');
    kernel.say('The GPU is suspending, so the cable job queues the rescan and returns.');
    state.rescanQueued = true;
    return END;
  },
};

const IF_IN_USE: Line<State> = {
  id: 'power',
  code: 'if (!pm_runtime_get_if_in_use(dev))\n  return unlock(mode_config.mutex);',
  label: 'get power',
  say: 'The GPU has another user, so the cable job joins it.',
  calls: IN_DETECT,
  touches: [POWER],
  run(state, kernel) {
    if (state.power === 'on' && state.users > 0) {
      state.users++;
      return;
    }
    kernel.label('skip probe');
    kernel.say('Nobody is using the GPU, so the cable job returns without a probe.');
    kernel.unlock('mutex');
    return END;
  },
};

const NO_WAIT: Line<State> = {
  id: 'power',
  code: 'pm_runtime_get_noresume(dev);',
  label: 'add user',
  say: 'The cable job counts as a user, and goes on whatever the GPU is doing.',
  calls: IN_DETECT,
  run(state) {
    state.users++;
  },
};

function powerInDetect(has: Has): Line<State>[] {
  if (has('ifInUse')) return [IF_IN_USE];
  if (has('noWait')) return [NO_WAIT];
  return has('powerFirst') ? [] : getPower('cable job', 'probe', IN_DETECT);
}

/** Where the job can be while it is queued or running, but does not yet count as a user. */
export function linesBeforeUser(has: Has): string[] {
  if (has('handOff')) return ['ask'];
  return has('powerFirst') ? ['chores', 'power'] : ['chores', 'lock', 'power'];
}

export function cableJob(has: Has): Thread<State> {
  const puts = has('handOff') ? 2 : 1;
  return {
    id: 'cable',
    mayIdle: true,
    lines: [
      {
        id: 'plug',
        code: '/* queued by the interrupt */',
        label: 'cable',
        say: "A cable goes in or out. The GPU's interrupt queues the cable job.",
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
        say: 'The cable job starts with chores: small steps that take it for granted that the GPU has power.',
        calls: IN_JOB,
        run: needPower,
      },
      ...(has('powerFirst') ? getPower('cable job', 'lock', IN_JOB) : []),
      {
        id: 'lock',
        code: 'lock(mode_config.mutex);',
        label: 'lock',
        say: 'The cable job takes the mutex that guards the display settings.',
        calls: IN_JOB,
        lock: 'mutex',
      },
      ...powerInDetect(has),
      {
        id: 'probe',
        code: `/* probe the connector */\n${'pm_runtime_put_autosuspend(dev);\n'.repeat(puts)}unlock(mode_config.mutex);`,
        label: 'probe',
        say: 'The cable job probes the connector, lets go of everything, and returns.',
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
