import { defineModel, END } from '#model';
import type { Has, Line, Query, Thread } from '#model';
import { cableJob, linesBeforeUser } from './model/cable-job.ts';
import { getPower, POWER, probe, switchOn, type State } from './model/state.ts';

const IN_FLUSH = ['flush_work'];

/** Queued or running. */
const isCableJobBusy = (world: Query): boolean => (world.position('cable') ?? 'plug') !== 'plug';

const FLUSH: Line<State>[] = [
  {
    id: 'flush',
    code: 'flush_work(&notify->work);',
    label: 'flush',
    say: 'The cable job is neither queued nor running, so `flush_work` returns at once.',
    calls: IN_FLUSH,
    run(_, kernel) {
      if (!isCableJobBusy(kernel)) return 'off';
      kernel.say('The cable job has not returned, so the suspend sleeps in `flush_work`.');
    },
  },
  {
    id: 'wake',
    code: '  /* sleeps until it returns */',
    label: 'wake',
    say: 'The cable job has returned, so the suspend goes on.',
    calls: IN_FLUSH,
    when: (_, world) => !isCableJobBusy(world),
    waitsFor: 'the cable job to return',
  },
];

function suspend(has: Has): Thread<State> {
  return {
    id: 'suspend',
    calls: ['rpm_suspend'],
    lines: [
      {
        id: 'begin',
        code: 'if (users > 0) return;\nstatus = RPM_SUSPENDING;',
        label: 'begin',
        say: 'The GPU has no users, so the suspend begins.',
        touches: [POWER],
        run(state, kernel) {
          if (state.users > 0) {
            kernel.label('back off');
            kernel.say('The GPU has a user, so the suspend leaves it on.');
            return END;
          }
          state.power = 'suspending';
        },
      },
      {
        id: 'mask',
        code: '/* turn the interrupt off */',
        label: 'interrupt off',
        say: 'The suspend turns the interrupt off. From now on, no cable can queue the cable job.',
        run(state) {
          state.listening = false;
        },
      },
      ...(has('noFlush') ? [] : FLUSH),
      {
        id: 'off',
        code: '/* cut the power */\nstatus = RPM_SUSPENDED;',
        label: 'power off',
        say: 'The GPU is off, and the suspend ends.',
        run(state) {
          state.power = 'off';
        },
      },
    ],
  };
}

const POWER_OR_GIVE_UP: Line<State> = {
  id: 'power',
  code: 'if (status == RPM_SUSPENDING)\n  return;\npm_runtime_get_sync(dev);',
  label: 'get power',
  say: 'The rescan counts as a user. The GPU is on, and now stays on.',
  touches: [POWER],
  run(state, kernel) {
    if (state.power === 'suspending') {
      kernel.label('give up');
      kernel.say('The GPU is suspending, so the rescan gives up.');
      return 'start';
    }
    state.users++;
    switchOn(state, kernel, 'rescan');
  },
};

function rescan(has: Has): Thread<State> {
  return {
    id: 'rescan',
    calls: ['nouveau_display_hpd_work'],
    mayIdle: true,
    lines: [
      {
        id: 'start',
        code: '/* taken from the queue */',
        label: 'start',
        say: 'A worker starts the rescan.',
        when: ({ rescanQueued }) => rescanQueued,
        waitsFor: 'someone to queue it',
        run(state) {
          state.rescanQueued = false;
        },
      },
      ...(has('rescanGivesUp') ? [POWER_OR_GIVE_UP] : getPower('rescan', 'probe')),
      {
        id: 'probe',
        code: '/* probe, under the mutex */\npm_runtime_put_sync(dev);',
        label: 'probe',
        say: 'The rescan probes the connector, lets go of everything, and returns.',
        calls: ['drm_helper_hpd_irq_event'],
        lock: 'mutex',
        run(state, kernel) {
          probe(state, kernel);
          kernel.unlock('mutex');
          state.users--;
          return 'start';
        },
      },
    ],
  };
}

export default defineModel<State>({
  lanes: { suspend: 'Suspend', cable: 'Cable job', rescan: 'Rescan' },
  switches: {
    firmware: { label: 'The firmware queues a rescan', options: { on: 'yes', off: 'no' } },
  },
  changes: ['rescanGivesUp', 'powerFirst', 'noFlush', 'ifInUse', 'noWait', 'handOff'],
  reported: { kind: 'deadlock', in: 'rpm_resume', waits: { cable: 'wake', suspend: 'wake' } },
  simplifications: [
    'There is one connector, one cable event and one suspend. A cable that moves while the interrupt is off is left out.',
    'The suspend tries once, at any moment. The real one comes whenever the GPU has been idle for five seconds.',
    'Waking the GPU takes one step, so nothing can happen during it. The real driver also queues a rescan each time it wakes.',
    '`pm_runtime_get` during a suspend also books a wake-up. Here the rescan does the waking.',
    "The cable job's chores stand for its DisplayPort work, which only some events need. Using a GPU that is off fails at once.",
    'Of the locks in the report, only `mode_config.mutex` is kept, and of each stack only two or three calls.',
  ],
  build: (setup, has) => ({
    state: {
      power: 'on',
      users: 0,
      listening: true,
      rescanQueued: setup.firmware === 'on',
      probeOwed: false,
    },
    // A deadlock shows the stack of its first thread.
    threads: [cableJob(has), suspend(has), rescan(has)],
    locks: { mutex: 'mutex' },
    gauges: {
      [POWER]: ({ power, users }) => (power === 'on' ? (users > 0 ? 'in use' : 'idle') : power),
    },
    bands: [
      {
        kind: 'window',
        label: 'cable job is not yet a user',
        when: (_, world) => linesBeforeUser(has).includes(world.position('cable') ?? ''),
      },
    ],
    atEnd: [
      {
        broken: 'A cable moved, but nobody probed the connector. The monitor is missed.',
        holds: ({ probeOwed }) => !probeOwed,
      },
    ],
  }),
});
