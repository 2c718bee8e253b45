/** One real thread. Each kind of job is one atomic step, taken only from the head of the queue. */
import { END, type Has, type Line, type Thread } from '#model';
import { freeRequest, moveToWaitList } from './state.ts';
import type { State } from './state.ts';

export const HANDLER = 'ib_mad_send_done_handler';

function job(line: Line<State>): Thread<State> {
  return {
    id: line.id,
    lane: 'worker',
    calls: ['child_rip', 'kthread', 'worker_thread'],
    mayIdle: true,
    lines: [
      {
        ...line,
        take: 'jobs',
        when: (_, world) => world.queued('jobs')[0] === line.id,
        waitsFor: `a ${line.id} to be next in line`,
      },
    ],
  };
}

function completion(has: Has): Thread<State> {
  return job({
    id: 'completion',
    code: [
      'on COMPLETION: /* req is its tag */',
      ...(has('checkNull') ? ['  if (!req->queue) return;'] : []),
      '  info = req->queue->info;',
      '  if (--req->refs <= 0) free(req);',
      '  else if (req->wants_reply)',
      '    to_wait_list(req, REPLY_MS);',
    ].join('\n'),
    label: 'read request',
    say: "The worker follows the completion's tag to the request, and reads its queue pointer.",
    calls: ['ib_mad_completion_handler', HANDLER],
    run(state, kernel) {
      kernel.use('request');
      state.inFlight = false;
      if (--state.references <= 0) {
        kernel.label('done: free');
        kernel.say(
          'The worker handles the completion. No reference is left, so it frees the request.',
        );
        return freeRequest(state, kernel);
      }
      if (!state.wantsReply || state.cancelled) {
        kernel.say('The worker drops one reference. One is left, and nothing will ever drop it.');
        return;
      }
      kernel.label('await reply');
      kernel.say(
        'The worker handles the completion. The request joins the wait list, and the timer starts.',
      );
      moveToWaitList(state, kernel);
    },
  });
}

const reply = job({
  id: 'reply',
  code: [
    'on REPLY:',
    '  if (!(req = who_asked())) return;',
    '  if (on_send_list(req) &&',
    '      req->cancelled) return;',
    '  req->wants_reply = false;',
    '  if (--req->refs <= 0) free(req);',
  ].join('\n'),
  label: 'reply: free',
  say: 'The worker matches the reply to the request. No reference is left, so it is freed.',
  calls: ['ib_mad_completion_handler', 'ib_mad_recv_done_handler', 'ib_mad_complete_recv'],
  touches: ['list'],
  run(state, kernel) {
    // Only the search of the send list looks at the cancelled mark.
    const found = state.list === 'wait' || (state.list === 'send' && !state.cancelled);
    if (!found) {
      kernel.label('drop reply');
      kernel.say('No request is waiting for this reply, so the worker throws it away.');
      return;
    }
    state.wantsReply = false;
    if (--state.references <= 0) return freeRequest(state, kernel);
    kernel.label('early reply');
    kernel.say(
      "The reply is early. The worker drops its reference, and the send's keeps the request alive.",
    );
  },
});

function timeout(has: Has): Thread<State> {
  return job({
    id: 'timeout',
    code: [
      'on TIMEOUT:',
      '  if (!(req = overdue())) return;',
      ...(has('timeoutSkips')
        ? ['  if (!req->cancelled || !req->refs)', '    free(req);']
        : ['  free(req);']),
    ].join('\n'),
    label: 'overdue: free',
    say: 'The worker finds the request overdue on the wait list, and frees it whatever its count.',
    calls: ['timeout_sends'],
    enters: 'timeout_sends',
    touches: has('timeoutSkips') ? ['list', 'references'] : ['list'],
    run(state, kernel) {
      if (state.list !== 'wait') {
        kernel.label('none overdue');
        kernel.say('The worker finds the wait list empty.');
      } else if (has('timeoutSkips') && state.cancelled && state.references > 0) {
        kernel.label('skip request');
        kernel.say(
          'The cancelled request still has a reference, so the worker leaves it on the wait list.',
        );
      } else {
        freeRequest(state, kernel);
      }
      return state.list === null ? END : 'timeout';
    },
  });
}

export const worker = (has: Has): Thread<State>[] => [completion(has), reply, timeout(has)];
