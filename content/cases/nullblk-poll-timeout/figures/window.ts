import { timeline } from '#figures';

export default timeline({
  title: "Linux's fix, in our model",
  rows: ['node', 'state'],
  race: { run: 'left', move: 'worker.lock', question: 'When does the worker get the lock?' },
  runs: [
    {
      id: 'left',
      label: "With Linux's fix",
      changes: ['mark', 'ifComplete'],
      ending: 'reported',
      beats: [
        {
          through: ['worker.check'],
          caption:
            'The [worker]{actor2} passes test 1, and is then held up on its way to the lock.',
        },
        {
          through: ['poller.take', 'poller.batch'],
          caption:
            'The [poller]{actor1} takes the request and marks it `COMPLETE`. If the worker looked now, it would leave.',
        },
        {
          through: ['poller.end'],
          caption:
            'The poller ends its batch, which sets `IDLE`. **The mark is gone**, and [a window opens]{time}.',
          claim: 'source',
        },
        {
          through: ['worker.lock', 'worker.unlink'],
          caption:
            '`IDLE` is not `COMPLETE`, so test 2 lets the worker on to [the same fault]{fault}. We have seen this only in our model.',
          claim: 'inferred',
        },
      ],
    },
  ],
});
