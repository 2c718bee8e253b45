import { timeline } from '#figures';

const SEND = ['client.send', 'card.transmit'];

export default timeline({
  title: 'Three ways the race can go, in our model',
  rows: ['request', 'refcount', 'list'],
  race: {
    run: 'fatal',
    move: 'card.report',
    question: 'When does the card report the send?',
    fix: ['askFirst'],
  },
  runs: [
    {
      id: 'fatal',
      label: 'Timer first',
      setup: { reply: 'never' },
      ending: 'reported',
      beats: [
        {
          through: SEND,
          caption:
            'The [client]{actor1} sends a request with two references. The [card]{actor2} now holds its address, as `wr_id`.',
        },
        {
          through: ['canceller.cancel'],
          caption:
            'Suppose that the [client]{actor1} cancels. The count drops to 1, so the send looks finished. The request joins the wait list **while still in flight**.',
          claim: 'inferred',
        },
        {
          through: ['timer.fire'],
          caption:
            'Its wait is zero, so the [timer]{time} fires within about a millisecond. The [worker]{actor3} is given a job, `timeout_sends`.',
        },
        {
          through: ['card.report'],
          caption:
            'The [card]{actor2} reports the send. Its completion is second in line. What will its `wr_id` point to by then?',
        },
        {
          through: ['timeout.timeout'],
          caption:
            'The [worker]{actor3} finds the request overdue on the wait list, and **frees it** without a look at the count.',
        },
        {
          through: ['completion.completion'],
          caption:
            'Next job: the handler follows `wr_id` and reads `mad_queue` from freed memory. If those bytes have changed, [it faults at +31]{fault}.',
        },
      ],
    },
    {
      id: 'healthy',
      label: 'Completion first',
      setup: { reply: 'never' },
      ending: 'clean',
      beats: [
        {
          through: [...SEND, 'canceller.cancel'],
          caption:
            'The same send and **the same faulty cancel**. The request is on the wait list too soon.',
        },
        {
          through: ['card.report', 'timer.fire'],
          caption:
            'This time the [card]{actor2} reports just before the [timer]{time} fires. Nothing else differs.',
        },
        {
          through: ['completion.completion'],
          caption:
            'The handler finds the request alive. It drops the last reference and frees it, as it should.',
        },
        {
          through: ['timeout.timeout'],
          caption:
            '`timeout_sends` finds an empty list. A send is usually much quicker than the timer, so luck hides the bug.',
          claim: 'inferred',
        },
      ],
    },
    {
      id: 'reply',
      label: 'Reply first',
      ending: 'reported',
      beats: [
        {
          through: [...SEND, 'canceller.cancel'],
          caption:
            "Again the cancel drops the reply's reference, and puts a request in flight on the wait list.",
        },
        {
          through: ['network.receive', 'card.report'],
          caption:
            'The [card]{actor2} reports sends and arrivals separately. Here the reply is so quick that it is reported **before** the send.',
        },
        {
          through: ['reply.reply'],
          caption:
            'The [worker]{actor3} ignores a reply to a cancelled request only on the send list. So it accepts this one, and drops its reference **a second time**. That frees the request.',
        },
        {
          through: ['completion.completion'],
          caption:
            'The handler [reads the freed request]{fault}. It is the same crash, and the timer never fired.',
        },
      ],
    },
  ],
});
