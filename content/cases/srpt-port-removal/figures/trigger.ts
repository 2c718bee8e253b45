import { timeline } from '#figures';

export default timeline({
  title: 'One removal, in our model',
  race: {
    run: 'fatal',
    move: 'remover.look',
    question: 'When does the remover look at the list?',
    fix: ['countAtEnd'],
  },
  runs: [
    {
      id: 'fatal',
      label: 'Fatal',
      ending: 'reported',
      beats: [
        {
          through: ['remover.close', 'worker.start'],
          caption:
            'The [remover]{actor1} closes the channel, and a [worker]{actor2} starts to clean it up. This time the worker is quick.',
          claim: 'inferred',
        },
        {
          through: ['worker.unlink'],
          caption:
            'The worker takes the channel off the list, with its buffers still to free. [The window opens.]{time}',
          claim: 'source',
        },
        {
          through: ['worker.buffer1', 'remover.look'],
          caption:
            'Only now does the remover look. The list is empty, so it **goes straight on**, and never sleeps.',
          claim: 'inferred',
        },
        {
          through: ['remover.free'],
          caption: 'It frees `sdev`. KASAN saves this moment as the "Freed by" stack.',
          claim: 'reported',
        },
        {
          through: ['worker.buffer2'],
          caption:
            'To free its next buffer, the worker [reads the freed `sdev`]{fault}. This moment is the "Call Trace".',
          claim: 'reported',
        },
      ],
    },
    {
      id: 'healthy',
      label: 'Healthy',
      ending: 'clean',
      hide: ['remover.resume'],
      beats: [
        {
          through: ['remover.close', 'remover.look'],
          caption:
            'This time the [remover]{actor1} looks first. The channel is still listed, so it goes to sleep, with a [five-second timer]{time} running.',
        },
        {
          through: ['worker.start', 'worker.unlink'],
          caption:
            'The [worker]{actor2} empties the list, and [the same window opens]{time}. But the remover is asleep, and does not see it.',
        },
        {
          through: ['worker.buffer2', 'worker.wake'],
          caption: 'The worker frees both buffers, and only then sends its wake-up.',
        },
        {
          through: ['remover.free'],
          caption:
            'Now the free is safe. The test of the list is as wrong as before, but **the remover slept through the window**.',
        },
      ],
    },
  ],
});
