import { defineModel, type Has, type Thread } from '#model';
import { waitsForCount, type State } from './model/state.ts';
import { FREE_BUFFER, worker } from './model/worker.ts';

function remover(has: Has): Thread<State> {
  const counts = waitsForCount(has);
  const afterWait = has('delay') ? 'delay' : has('checkFlag') ? 'flag' : 'free';
  return {
    id: 'remover',
    calls: ['srpt_remove_one'],
    lines: [
      {
        id: 'close',
        code: '__srpt_close_all_ch(sport);',
        label: 'close all',
        say: 'The remover closes the channel, which puts its clean-up on the workqueue.',
        calls: ['srpt_release_sport'],
        touches: ['list'],
        run(state, kernel) {
          if (state.queued) kernel.say('The remover finds nothing left to close.');
          state.queued = true;
        },
      },
      {
        id: 'look',
        code: counts ? 'while (atomic_read(refcount) > 0)' : 'while (!srpt_ch_list_empty(sport))',
        label: 'go to sleep',
        say: `${counts ? 'The count is still 1' : 'The channel is still listed'}, so the remover goes to sleep.`,
        calls: ['srpt_release_sport'],
        touches: counts ? [] : ['list'],
        run(state, kernel) {
          if (counts ? state.users > 0 : state.listed) {
            state.asleep = true;
            kernel.arm('patience');
            return undefined;
          }
          kernel.label('sees none');
          kernel.say(`The ${counts ? 'count is 0' : 'list is empty'}, so the remover goes on.`);
          return afterWait;
        },
      },
      {
        id: 'resume',
        code: has('countAtEnd')
          ? '  sleep on freed_channels, 5 s;'
          : '  sleep on sport->ch_releaseQ, 5 s;',
        label: 'awake',
        say: 'The remover is awake, and will look again.',
        calls: ['srpt_release_sport'],
        when: ({ asleep }) => !asleep,
        waitsFor: 'a wake-up, or the timer',
        run: () => 'look',
      },
      has('delay') && {
        id: 'delay',
        code: 'sleep for 1 s;',
        label: 'wait 1 s',
        say: 'The remover waits one more second. Nothing makes the worker run in that time.',
      },
      has('checkFlag') && {
        id: 'flag',
        code: 'device_gone = true;',
        label: 'set flag',
        say: 'The remover sets the flag.',
        run: (state) => void (state.gone = true),
      },
      {
        id: 'free',
        code: 'kfree(sdev);',
        label: 'free sdev',
        say: 'The remover frees `sdev`.',
        run: (_, kernel) => kernel.free('sdev'),
      },
    ],
  };
}

const timer: Thread<State> = {
  id: 'timer',
  mayIdle: true,
  lines: [
    {
      id: 'fire',
      code: 'after 5 s:\n  wake the remover;',
      label: 'time is up',
      say: 'Five seconds pass, and the timer wakes the remover.',
      calls: ['process_timeout'],
      enters: 'process_timeout',
      timer: 'patience',
      waitsFor: 'the remover to go to sleep',
      run(state) {
        state.asleep = false;
        return 'fire';
      },
    },
  ],
};

export default defineModel<State>({
  lanes: { remover: 'Remover', worker: 'Worker', timer: 'Timer' },
  switches: {
    connection: {
      label: 'The channel is',
      options: { open: 'still open', closing: 'already closing' },
    },
  },
  changes: ['delay', 'checkFlag', 'unlinkLast', 'countAtUnlink', 'countAtEnd', 'signalApart'],
  reported: { kind: 'freed', in: FREE_BUFFER },
  simplifications: [
    'There is one list, and one channel with two buffers. The real `sdev` has a list for each port of the device. No new channel arrives.',
    'Closing queues the job at once. The real job is usually queued a little later, and reads `sdev` in more places.',
    'Time is not measured. You can hold the worker back for as long as you like.',
    'Closing and leaving the list are single steps, which stands in for the lock around each. So is testing the list and going to sleep: the real wait misses no wake-up in between.',
    'A fix that drops a count does so in one step with the line beside it. In real code they are a few instructions apart.',
    'A use of the freed `sdev` ends the run. KASAN reports it and normally lets the machine go on.',
  ],
  build: (setup, has) => ({
    state: {
      queued: setup.connection === 'closing',
      listed: true,
      users: 1,
      asleep: false,
      gone: false,
    },
    threads: [remover(has), worker(has), timer],
    objects: { sdev: { label: 'sdev', live: true } },
    timers: { patience: { lane: 'timer', label: '5 s' } },
    gauges: {
      list: ({ listed }, world) => (world.isLive('sdev') ? (listed ? '1 channel' : 'empty') : ''),
    },
    bands: [
      { kind: 'frozen', lane: 'remover', label: 'asleep', when: ({ asleep }) => asleep },
      {
        kind: 'window',
        label: 'off the list, still working',
        when: ({ listed }, world) => !listed && world.position('worker') !== null,
      },
    ],
  }),
});
