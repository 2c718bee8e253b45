import { defineModel } from '#model';
import { poller } from './model/poller.ts';
import { describeNode, type Request } from './model/request.ts';
import { HANDLER, worker } from './model/worker.ts';

export default defineModel<Request>({
  lanes: { poller: 'Poller', worker: 'Worker' },
  changes: ['testNull', 'keepLock', 'mark', 'markLate', 'ifComplete', 'ifIdle'],
  reported: { kind: 'null', in: HANDLER },
  simplifications: [
    'There is one request, and the poller comes once. So its batch is empty until then.',
    'The poller takes the lock, moves the list and unlocks in one step.',
    'The poller tests its own list and unlinks in one step. The real ones can be split.',
    "The worker's unlink and its unlock are one step, and its log line is left out.",
    "The worker's frames below `blk_mq_handle_expired` are left out.",
    'The request is never used for another read. The worker holds a reference that prevents it.',
    'Every processor sees each step at once, in order.',
  ],
  build: (_, has) => ({
    state: { next: 'poll_list', prev: 'poll_list', state: 'IN_FLIGHT' },
    threads: [poller(has), worker(has)],
    locks: { poll: 'poll_lock' },
    objects: { rq: { live: true, freedLabel: 'ended' } },
    timers: { deadline: { lane: 'worker', label: '5 seconds', armed: true } },
    gauges: {
      node: describeNode,
      state: ({ state }) => state,
    },
    bands: [
      {
        kind: 'window',
        label: has('ifComplete') ? 'unlinked, no mark' : 'already unlinked',
        when: ({ prev, state }, world) =>
          ['lock', 'unlink'].includes(world.position('worker') ?? '') &&
          prev === 'self' &&
          state !== 'COMPLETE' &&
          !has('ifIdle'),
      },
    ],
  }),
});
