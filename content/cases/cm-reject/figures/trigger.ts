import { timeline } from '#figures';

export default timeline({
  title: 'A pause and a late reject, in our model',
  race: {
    run: 'fatal',
    move: 'debugger.thaw',
    question: 'When does the pause end?',
    fix: ['addReturn'],
  },
  runs: [
    {
      id: 'fatal',
      label: 'Long pause',
      ending: 'reported',
      beats: [
        {
          through: ['debugger.freeze', 'client.connect'],
          caption:
            'The [debugger]{actor1} freezes the [server]{actor3}. The [asker]{actor2} asks it for a connection, and starts a [timer]{time}.',
        },
        {
          through: ['timer.expire'],
          caption:
            "The asker's clock has not stopped. [No answer comes]{time}, so it asks again. Both requests wait in the server's queue.",
        },
        {
          through: ['timer.expire'],
          caption:
            'The asker [gives up]{time}, and says so with a **reject**. That joins the queue too.',
          claim: 'inferred',
        },
        {
          through: ['debugger.thaw', 'server.receive', 'server.receive'],
          caption:
            'The server thaws and reads the old requests. Suppose that it refuses them. Then it makes **no connection**.',
        },
        {
          through: ['server.receive', 'server.find'],
          caption:
            'Next in the queue is the reject. The handler looks for its connection, and finds none.',
        },
        {
          through: ['server.unlock', 'server.giveBack'],
          caption:
            'The clean-up releases the lock and gives the message back. The story should end here.',
        },
        {
          through: ['server.process'],
          caption:
            'The handler runs on, and [the assertion fails]{fault}. Our model stops under the same calls as the report.',
        },
      ],
    },
    {
      id: 'healthy',
      label: 'No pause',
      ending: 'clean',
      beats: [
        {
          through: ['client.connect'],
          caption: 'The [asker]{actor2} sends the same request, and starts its [timer]{time}.',
        },
        {
          through: ['server.receive', 'answers.read'],
          caption:
            'The [server]{actor3} refuses at once. The asker still has its connection, so it takes the refusal safely, and sends no reject.',
        },
      ],
    },
    {
      id: 'accepted',
      label: 'Server accepts',
      setup: { server: 'accepts' },
      ending: 'clean',
      hide: ['answers.read'],
      beats: [
        {
          through: ['debugger.freeze', 'client.connect', 'timer.expire', 'timer.expire'],
          caption: 'The same pause, the same [timeout]{time} and the same reject.',
        },
        {
          through: ['debugger.thaw', 'server.receive', 'server.receive'],
          caption:
            'This time the [server]{actor3} accepts the first request, and **makes a connection**. It drops the second as a repeat.',
        },
        {
          through: ['server.receive', 'server.find', 'server.process', 'server.finish'],
          caption:
            'The reject finds that connection and closes it. So a pause alone is not enough: the look-up must fail too.',
        },
      ],
    },
  ],
});
