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
      '/* ib_mad_send_done_handler */',
      'req = wc->wr_id;',
      ...(has('checkNull') ? ['if (!req->mad_queue) return;'] : []),
      'qp_info = req->mad_queue->qp_info;',
      'if (--req->refcount <= 0) kfree(req);',
      'else if (req->timeout)',
      '  wait_for_response(req);',
    ].join('\n'),
    label: 'read request',
    say: "The worker follows the completion's wr_id to the request, and reads its mad_queue.",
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
    '/* ib_mad_complete_recv: a reply */',
    'if (!(req = who_asked())) return;',
    'if (req->status && on(send_list))',
    '  return; /* it was cancelled */',
    'req->timeout = 0;',
    'if (--req->refcount <= 0) kfree(req);',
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
      '/* timeout_sends */',
      'if (!(req = overdue())) return;',
      ...(has('timeoutSkips')
        ? ['if (!req->status || !req->refcount)', '  kfree(req);']
        : ['kfree(req);']),
    ].join('\n'),
    label: 'overdue: free',
    say: 'The worker finds the request overdue on the wait list, and frees it whatever its count.',
    calls: ['timeout_sends'],
    enters: 'timeout_sends',
    touches: has('timeoutSkips') ? ['list', 'refcount'] : ['list'],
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
