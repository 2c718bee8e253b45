import { playground } from '#figures';

export default playground({
  goal: 'raise all four warnings, and play on to the end. The count starts at 2.',
  rows: ['count', 'valid', 'lock', 'qp'],
  safeBecause: [
    {
      made: ['timer.queue'],
      why: 'The job got its reference before the count reached 0, so the destroyer had to wait for it.',
      always: [[{ as: 'get' }, 'job.put', 'destroyer.invalidate']],
      never: [[{ as: 'put: count 0' }, 'timer.queue']],
    },
    {
      made: ['timer.lock'],
      why: '`valid` was already clear when the timer looked, so it queued nothing.',
      always: [['destroyer.invalidate', { as: 'not valid' }]],
      never: ['timer.queue'],
    },
    {
      why: 'The destroyer stopped the timer before it fired.',
      always: [['send.arm', 'destroyer.stop']],
      never: ['timer.fire'],
    },
  ],
  turningPoints: [
    {
      label: 'the count reaches 0',
      moves: ['destroyer.put', 'send.arm'],
      as: 'put: count 0',
      opens: true,
    },
    { label: 'the timer sees valid set', moves: ['timer.lock'], as: 'see valid' },
    { label: 'the job gets its reference', moves: ['timer.queue'], as: 'get' },
    { label: 'the destroyer clears valid', moves: ['destroyer.invalidate'] },
  ],
  fixes: {
    'no-checks': {
      label: 'Delete the three checks',
      changes: ['noChecks'],
      why: 'The checks only told us. The job still has no reference, so the count still goes under zero.',
    },
    'test-count': {
      label: 'In the timer, return if the count is 0',
      changes: ['testCount'],
      why: 'A test holds nothing. The last put can land just after it.',
    },
    'blind-get': {
      label: 'In the timer, get a reference and put it at the end',
      changes: ['blindGet'],
      why: "A get can be refused. Ignore that, and the timer's own put is one too many as well.",
    },
    'checked-get': {
      label: 'In the timer, get a reference, and return if it is refused',
      changes: ['checkedGet'],
      right: true,
      why: "This is Linux's fix. Past its get, the timer holds a reference, so the count cannot reach 0 under it.",
    },
    'stop-early': {
      label: "Stop the timer before the destroyer's put",
      changes: ['stopEarly'],
      why: 'A stopped timer can be armed again, by a send that is still in progress.',
    },
    'clear-early': {
      label: "Clear `valid` before the destroyer's put",
      changes: ['clearEarly'],
      right: true,
      why: 'This shuts the window too. It is not what Linux did, and we have not checked it against the rest of the driver.',
    },
  },
});
