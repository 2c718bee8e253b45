import { playground } from '#figures';

export default playground({
  goal: 'make the worker write through a null `next`.',
  safeBecause: [
    {
      made: [{ as: 'skip it' }],
      why: 'The poller had ended the request before the worker checked it.',
      always: [['poller.end', 'worker.check']],
    },
    {
      why: 'The worker unlinked the request while it was still on a list, so the poller never got it.',
      always: [['worker.unlink', { as: 'find none' }]],
      never: ['poller.batch'],
    },
  ],
  turningPoints: [
    { label: 'the worker finds it overdue', moves: ['worker.check'], as: 'test 1' },
    { label: 'the poller unlinks it', moves: ['poller.unlink'], as: 'unlink', opens: true },
    { label: 'the poller batches it', moves: ['poller.batch'] },
    { label: 'the poller ends it', moves: ['poller.end'] },
    { label: 'the worker unlinks it', moves: ['worker.unlink'] },
  ],
  fixes: {
    'test-null': {
      label: 'Have the worker leave if `next` is NULL',
      changes: ['testNull'],
      why: 'The poller writes `next` without the lock, so it can do so just after the test. Or both of them end the request.',
    },
    'keep-lock': {
      label: 'Have the poller keep the lock through its loop',
      changes: ['keepLock'],
      why: 'The worker waits its turn, and then reads the same NULL. A lock does not say who owns the request.',
    },
    'mark-late': {
      label: 'Mark after the unlock, and leave if `COMPLETE`',
      changes: ['markLate', 'ifComplete'],
      why: 'Between the unlock and the mark, the poller has the request and nothing says so.',
    },
    linux: {
      label: 'As Linux does, mark under the lock and leave if `COMPLETE`',
      changes: ['mark', 'ifComplete'],
      why: 'With it, the reported crash went away. Our model finds one narrow window, since an ended request is `IDLE`. We saw no report of that.',
    },
    'in-flight': {
      label: 'Mark under the lock, and leave unless `IN_FLIGHT`',
      changes: ['mark', 'ifComplete', 'ifIdle'],
      right: true,
      why: 'Under the lock, `IN_FLIGHT` now means that the poller has not taken it. This variant is ours, and we have not run it in a kernel.',
    },
  },
});
