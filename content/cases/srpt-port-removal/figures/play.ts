import { playground } from '#figures';

export default playground({
  goal: 'free `sdev` while the worker still has a buffer to free.',
  safeBecause: [
    {
      made: ['worker.wake', 'remover.look'],
      why: 'The remover did not see the empty list until the worker had finished.',
      never: [[{ as: 'sees none' }, 'worker.wake']],
    },
    {
      why: 'That was luck. The remover went on too early, but the worker finished before the free.',
      always: [[{ as: 'sees none' }, 'worker.wake', 'remover.free']],
    },
  ],
  turningPoints: [
    { label: 'the worker empties the list', moves: ['worker.unlink'], opens: true },
    { label: 'the remover is free to go', moves: ['remover.look'], as: 'sees none' },
    { label: 'the worker finishes', moves: ['worker.wake'] },
    { label: 'the remover frees sdev', moves: ['remover.free'] },
  ],
  fixes: {
    delay: {
      label: 'Wait one more second before the free',
      changes: ['delay'],
      why: 'The bug may get rarer. But nothing promises that the worker finishes within a second.',
    },
    flag: {
      label: 'Set a "gone" flag, and have the worker test it',
      changes: ['checkFlag'],
      why: 'The flag can be set, and `sdev` freed, just after the worker has tested it.',
    },
    'count-early': {
      label: 'Count channels, and subtract one on leaving the list',
      changes: ['countAtUnlink'],
      why: 'This count reaches 0 just when the list empties, so the window is as wide as before.',
    },
    'count-late': {
      label: 'Count channels, and subtract one at the end of the job',
      changes: ['countAtEnd'],
      right: true,
      why: 'This is the fix that Linux took. The count stays above 0 until the clean-up is over. Our model makes the last two lines one step, and the verdict says what that hides.',
    },
    'unlink-last': {
      label: 'Leave the list after freeing the buffers',
      changes: ['unlinkLast'],
      why: 'Close: the reported read is now safe. But the wake-up comes later still, and the wait queue is inside `sdev` too.',
    },
  },
});
