import { END, type Has, type Kernel, type Line, type Thread } from '#model';
import type { State } from './state.ts';

export const FREE_BUFFER = 'srpt_free_ioctx.part.23';

function unlink(has: Has): Line<State> {
  const drops = has('countAtUnlink');
  return {
    id: 'unlink',
    code: `list_remove(rec->conns, conn);${drops ? '\nrec->users--;' : ''}`,
    label: 'leave list',
    say: `The worker takes the connection off the list${drops ? ', and the count drops to 0' : ', which is now empty'}.`,
    run(state, kernel) {
      kernel.use('record');
      state.listed = false;
      if (drops) state.users = 0;
    },
  };
}

function freeBuffer(number: 1 | 2): Line<State> {
  return {
    id: `buffer${number}`,
    code: `free_buffer(rec->device, buf${number});`,
    label: `free buffer ${number}`,
    say: `To free buffer ${number}, the worker reads the record's first field.`,
    calls: ['srpt_free_ioctx_ring.part.24', FREE_BUFFER],
    enters: FREE_BUFFER,
    run: (_, kernel) => kernel.use('record'),
  };
}

const checkFlag: Line<State> = {
  id: 'check',
  code: 'if (device_gone) return;',
  label: 'not gone',
  say: 'The flag is not set, so the worker carries on.',
  run({ gone }, kernel) {
    if (!gone) return undefined;
    kernel.label('give up');
    kernel.say('The flag is set, so the worker gives up, and its buffers are never freed.');
    return END;
  },
};

function wakeRemover(state: State, kernel: Kernel): void {
  kernel.use('record');
  kernel.disarm('patience');
  if (!state.asleep) kernel.say('The worker sends its wake-up, but nobody is asleep to hear it.');
  state.asleep = false;
}

function dropCount(state: State, kernel: Kernel): void {
  kernel.use('record');
  state.users = 0;
}

/** `signalApart` takes the upstream fix's drop and wake-up as the separate steps that they are. */
function lastLines(has: Has): Line<State>[] {
  const wake: Line<State> = {
    id: 'wake',
    code: 'wake_up(&rec->waitq);',
    label: 'wake up',
    say: 'The worker has finished, and wakes the remover.',
    calls: ['__wake_up'],
    run: wakeRemover,
  };
  if (!has('countAtEnd')) return [wake];
  const calls = ['srpt_free_ch', 'srpt_drop_sport_ref'];
  const [drop, signal] = ['if (--rec->users == 0)', '  wake_remover(rec);'];
  if (has('signalApart')) {
    const say = 'The count drops to 0.';
    return [
      { id: 'drop', code: drop, label: 'drop count', say, calls, run: dropCount },
      { ...wake, code: signal, calls },
    ];
  }
  return [
    {
      ...wake,
      code: `${drop}\n${signal}`,
      say: 'The worker has finished. It drops the count to 0, and wakes the remover.',
      calls,
      run(state, kernel) {
        dropCount(state, kernel);
        wakeRemover(state, kernel);
      },
    },
  ];
}

export function worker(has: Has): Thread<State> {
  return {
    id: 'worker',
    calls: [
      'ret_from_fork',
      'kthread',
      'worker_thread',
      'process_one_work',
      'srpt_release_channel_work',
    ],
    lines: [
      {
        id: 'start',
        code: 'finish_disk_commands(conn);',
        label: 'start job',
        say: "The worker starts the clean-up, and lets the connection's disk commands finish.",
        when: ({ queued }) => queued,
        waitsFor: 'the connection to be closed',
      },
      !has('unlinkLast') && unlink(has),
      has('checkFlag') && checkFlag,
      freeBuffer(1),
      freeBuffer(2),
      has('unlinkLast') && unlink(has),
      ...lastLines(has),
    ],
  };
}
