import { timeline } from '#figures';

export default timeline({
  title: 'One request, in our model',
  rows: ['registration', 'svc_context', 'retries left'],
  race: {
    run: 'fatal',
    move: 'death.die',
    question: 'When does OpenSM die?',
    fix: ['matchTypes', 'holdReference'],
  },
  runs: [
    {
      id: 'fatal',
      label: 'OpenSM dies',
      ending: 'reported',
      beats: [
        {
          through: ['death.die'],
          caption:
            "[OpenSM]{actor3} dies. Nothing tells our machine. We don't know if this came just before the request or just after.",
        },
        {
          through: ['driver.register'],
          caption:
            'The [driver]{actor1} sends its address, and passes a registration as the context. The request is lost. A [timer]{time} starts.',
          claim: 'inferred',
        },
        {
          through: ['timer.expire'],
          caption:
            '[No answer.]{time} The [access layer]{actor2} sends the request again and restarts the timer.',
        },
        {
          through: ['timer.expire'],
          caption:
            'Still [no answer]{time}. Our model retries twice; the real count is unknown. What happens when this wait runs out?',
        },
        {
          through: ['timer.expire'],
          caption:
            'The access layer gives up and calls the driver back with a [timeout]{time}. The stack that you unwound starts here.',
        },
        {
          through: ['callback.cast'],
          caption:
            "Still on the timer's stack, the callback casts the context to an adapter. It is really the registration, but a cast checks nothing.",
          claim: 'inferred',
        },
        {
          through: ['callback.log'],
          caption:
            "To log the failure, it reads `p_ifc` from beyond the registration's end. It gets rubbish, and [following that crashes the machine]{fault}.",
          claim: 'inferred',
        },
      ],
    },
    {
      id: 'healthy',
      label: 'OpenSM answers',
      ending: 'clean',
      beats: [
        {
          through: ['driver.register'],
          caption:
            'The [driver]{actor1} sends the same request with the same context, and the [timer]{time} starts.',
        },
        {
          through: ['directory.answer', 'receive.answer'],
          caption:
            '[OpenSM]{actor3} answers in time. The [access layer]{actor2} stops the timer and reports success.',
        },
        {
          through: ['callback.cast'],
          caption:
            'The callback makes **the same wrong cast**. The bad pointer is there on good days too.',
          claim: 'inferred',
        },
        {
          through: ['callback.log'],
          caption:
            'But there is no failure to log, so in our model nothing follows it. The bug stays hidden.',
        },
      ],
    },
  ],
});
