import { playground } from '#figures';

export default playground({
  goal: 'get the request freed before the handler follows its `wr_id`.',
  rows: ['request', 'refcount', 'list'],
  safeBecause: [
    {
      made: ['completion.completion', 'canceller.cancel'],
      why: 'The cancel came after the handler had run. By then no `wr_id` pointed to the request.',
      never: [['canceller.cancel', 'completion.completion']],
    },
    {
      made: ['reply.reply', 'canceller.cancel'],
      why: 'The reply had already set `timeout` to 0, so the cancel left the request on the send list.',
      always: [[{ as: 'early reply' }, 'canceller.cancel', { as: 'done: free' }]],
      never: ['timer.fire'],
    },
    {
      made: ['canceller.cancel'],
      why: 'The cancel put a request in flight on the wait list, but its completion was first in line. That was luck.',
      always: [['canceller.cancel', 'completion.completion']],
      never: [
        ['reply.reply', 'completion.completion'],
        ['timeout.timeout', 'completion.completion'],
      ],
    },
    {
      why: "Nobody cancelled, so the send's reference kept the request alive for the handler.",
      always: ['completion.completion'],
      never: ['canceller.cancel'],
    },
  ],
  turningPoints: [
    { label: 'the handler runs', moves: ['completion.completion'] },
    { label: 'the client cancels', moves: ['canceller.cancel'], opens: true },
    { label: 'timeout_sends frees it', moves: ['timeout.timeout'], as: 'overdue: free' },
    { label: 'the reply frees it', moves: ['reply.reply'], as: 'reply: free' },
  ],
  fixes: {
    'null-check': {
      label: 'Check `mad_queue` for null',
      changes: ['checkNull'],
      why: 'To look at `mad_queue`, the handler must follow `wr_id`. The request has gone by then.',
    },
    'timeout-skips': {
      label: 'Make `timeout_sends` respect the count',
      changes: ['timeoutSkips'],
      why: 'The timer can no longer do it. But the request is still on the wait list, where a reply can free it.',
    },
    'drop-later': {
      label: "Drop the reply's reference later",
      changes: ['askFirst'],
      right: true,
      why: 'The test now sees both references, so a request in flight stays on the send list. Its completion drops the last one.',
    },
    'keep-reference': {
      label: "Keep the reply's reference",
      changes: ['keepReference'],
      why: 'The crash has become a leak. No reply or timer will touch the request again, so its count sticks at 1.',
    },
    'longer-timer': {
      label: 'Give the card 100 ms to finish',
      changes: ['longerTimer'],
      why: 'The timer would win less often, but a completion has no deadline. And a reply does not wait for the timer.',
    },
  },
});
