import { timeline } from '#figures';

export default timeline({
  title: 'A timeout races the poller, in our model',
  rows: ['node', 'state'],
  race: {
    run: 'fatal',
    move: 'worker.lock',
    question: 'When does the worker get the lock?',
    fix: ['mark', 'ifComplete', 'ifIdle'],
  },
  runs: [
    {
      id: 'fatal',
      label: 'One order that fits',
      ending: 'reported',
      beats: [
        {
          through: ['worker.check'],
          caption:
            'After [five seconds]{time}, the [worker]{actor2} finds the request `IN_FLIGHT`. We put this test first, but it may have come later.',
          claim: 'inferred',
        },
        {
          through: ['poller.take'],
          caption:
            'Now the [poller]{actor1} comes. It takes the whole list, and unlocks. The request is its own, but **still says** `IN_FLIGHT`.',
          claim: 'reported',
        },
        {
          through: ['poller.unlink'],
          caption:
            'It needs no lock for its own list, and unlinks the request. [The window opens.]{time}',
        },
        {
          through: ['poller.batch'],
          caption:
            'It adds the request to its batch, which makes `next` NULL. This is the node that we rebuilt.',
          claim: 'reported',
        },
        {
          through: ['worker.lock'],
          caption:
            'The worker gets the lock. But that guards `poll_list`, which the request **has left**.',
        },
        {
          through: ['worker.unlink'],
          caption:
            'It unlinks all the same, and [writes through NULL]{fault}. The oops shows this stack, and nothing of the other.',
          claim: 'reported',
        },
      ],
    },
    {
      id: 'healthy',
      label: 'A harmless timeout',
      ending: 'clean',
      beats: [
        {
          through: ['worker.check', 'worker.lock'],
          caption: 'The same start, but the [worker]{actor2} reaches the lock first.',
        },
        {
          through: ['worker.unlink', 'worker.end'],
          caption:
            'The request is on `poll_list`, as the handler assumes. The worker unlinks it, and ends it with an error.',
        },
        {
          through: ['poller.take'],
          caption:
            'The [poller]{actor1} finds nothing. The log has 14 timeouts before ours, and none of them crashed.',
          claim: 'derived',
        },
      ],
    },
  ],
});
