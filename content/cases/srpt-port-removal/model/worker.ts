import { END, type Has, type Kernel, type Line, type Thread } from '#model';
import type { State } from './state.ts';

export const FREE_BUFFER = 'srpt_free_ioctx.part.23';

function unlink(has: Has): Line<State> {
  const drops = has('countAtUnlink');
  return {
    id: 'unlink',
    code: `list_del_rcu(ch);${drops ? '\natomic_dec(refcount);' : ''}`,
    label: 'leave list',
    say: `The worker takes the channel off the list${drops ? ', and the count drops to 0' : ', which is now empty'}.`,
    run(state, kernel) {
      kernel.use('sdev');
      state.listed = false;
      if (drops) state.users = 0;
    },
  };
}

function freeBuffer(number: 1 | 2): Line<State> {
  return {
    id: `buffer${number}`,
    code: `srpt_free_ioctx(sdev, ioctx${number});`,
    label: `free buffer ${number}`,
    say: `To free buffer ${number}, the worker reads \`sdev->device\`.`,
    calls: ['srpt_free_ioctx_ring.part.24', FREE_BUFFER],
    enters: FREE_BUFFER,
    run: (_, kernel) => kernel.use('sdev'),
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
  kernel.use('sdev');
  kernel.disarm('patience');
  if (!state.asleep) kernel.say('The worker sends its wake-up, but nobody is asleep to hear it.');
  state.asleep = false;
}

function dropCount(state: State, kernel: Kernel): void {
  kernel.use('sdev');
  state.users = 0;
}

/** `signalApart` takes the upstream fix's drop and wake-up as the separate steps that they are. */
function lastLines(has: Has): Line<State>[] {
  const wake: Line<State> = {
    id: 'wake',
    code: 'wake_up(sport->ch_releaseQ);',
    label: 'wake up',
    say: 'The worker has finished, and wakes the remover.',
    calls: ['__wake_up'],
    run: wakeRemover,
  };
  if (!has('countAtEnd')) return [wake];
  const calls = ['srpt_free_ch', 'srpt_drop_sport_ref'];
  const [drop, signal] = ['if (!atomic_dec_return(refcount))', '  complete(freed_channels);'];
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
      say: 'The worker has finished. It drops the count to 0, and `complete` wakes the remover.',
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
        code: '/* let disk commands finish */',
        label: 'start job',
        say: "The worker starts the clean-up, and lets the channel's disk commands finish.",
        when: ({ queued }) => queued,
        waitsFor: 'the channel to be closed',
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
