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
        code: 'close_all(rec->conns);',
        label: 'close all',
        say: 'The remover closes the connection, which puts its clean-up on the workqueue.',
        calls: ['srpt_release_sport'],
        touches: ['list'],
        run(state, kernel) {
          if (state.queued) kernel.say('The remover finds nothing left to close.');
          state.queued = true;
        },
      },
      {
        id: 'look',
        code: counts ? 'while (rec->users > 0)' : 'while (!list_empty(rec->conns))',
        label: 'go to sleep',
        say: `${counts ? 'The count is still 1' : 'The connection is still listed'}, so the remover goes to sleep.`,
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
          ? '  sleep_until_woken(5 * SEC);'
          : '  sleep_on(&rec->waitq, 5 * SEC);',
        label: 'awake',
        say: 'The remover is awake, and will look again.',
        calls: ['srpt_release_sport'],
        when: ({ asleep }) => !asleep,
        waitsFor: 'a wake-up, or the timer',
        run: () => 'look',
      },
      has('delay') && {
        id: 'delay',
        code: 'sleep(1 * SEC);',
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
        code: 'kfree(rec);',
        label: 'free record',
        say: 'The remover frees the record.',
        run: (_, kernel) => kernel.free('record'),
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
      code: 'when (five_seconds_pass())\n  wake(remover);',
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
      label: 'The connection is',
      options: { open: 'still open', closing: 'already closing' },
    },
  },
  changes: ['delay', 'checkFlag', 'unlinkLast', 'countAtUnlink', 'countAtEnd', 'signalApart'],
  reported: { kind: 'freed', in: FREE_BUFFER },
  simplifications: [
    'There is one list, and one connection with two buffers. The real record has a list for each port of the device. No new connection arrives.',
    'Closing queues the job at once. The real job is usually queued a little later, and reads the record in more places.',
    'Time is not measured. You can hold the worker back for as long as you like.',
    'Closing and leaving the list are single steps, which stands in for the lock around each. So is testing the list and going to sleep: the real wait misses no wake-up in between.',
    'A fix that drops a count does so in one step with the line beside it. In real code they are a few instructions apart.',
    'A use of the freed record ends the run. KASAN reports it and normally lets the machine go on.',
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
    objects: { record: { label: 'record', live: true } },
    timers: { patience: { lane: 'timer', label: '5 s' } },
    gauges: {
      list: ({ listed }, world) =>
        world.isLive('record') ? (listed ? '1 connection' : 'empty') : '',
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
