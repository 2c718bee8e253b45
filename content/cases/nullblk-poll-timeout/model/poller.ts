/** `null_poll`, and then the end of its batch, with the lines that each fix changes. */
import { END, type Has, type Line, type Thread } from '#model';
import { end, pointBoth, type Request } from './request.ts';

const POLL = 'null_poll';
const MARK = 'rq->state = COMPLETE;';

function take(has: Has): Line<Request> {
  const marks = has('mark');
  const unlocks = !has('keepLock');
  return {
    id: 'take',
    code: [
      'lock(poll_lock);',
      'move_all(poll_list, mine);',
      ...(marks ? [MARK] : []),
      ...(unlocks ? ['unlock(poll_lock);'] : []),
    ].join('\n'),
    label: marks ? 'take, mark' : 'take list',
    say: `Under the lock, the poller moves the request to its own list${marks ? ' and marks it' : ''}.`,
    calls: [POLL],
    lock: 'poll',
    run(request, kernel) {
      const isListed = request.next === 'poll_list';
      if (unlocks || !isListed) kernel.unlock('poll');
      if (!isListed) {
        kernel.label('find none');
        kernel.say('The poller finds `poll_list` empty, and returns.');
        return END;
      }
      pointBoth(request, 'mine');
      if (marks) request.state = 'COMPLETE';
    },
  };
}

const markLate: Line<Request> = {
  id: 'mark',
  code: MARK,
  label: 'mark',
  say: 'The poller marks whatever is on its list. It no longer holds the lock.',
  calls: [POLL],
  run(request) {
    if (request.next === 'mine') request.state = 'COMPLETE';
  },
};

const unlink: Line<Request> = {
  id: 'unlink',
  code: 'if (empty(mine)) return;\nlist_del_init(&rq->queuelist);',
  label: 'unlink',
  say: 'The poller unlinks the request, which points both words at the node itself.',
  calls: [POLL],
  run(request, kernel) {
    if (request.next === 'mine') return pointBoth(request, 'self');
    kernel.label('find none');
    kernel.say(
      "The worker has taken the request off the poller's own list, so the poller returns.",
    );
    return END;
  },
};

function batch(unlocks: boolean): Line<Request> {
  return {
    id: 'batch',
    code: `rq->rq_next = batch; batch = rq;${unlocks ? '\nunlock(poll_lock);' : ''}`,
    label: 'batch',
    say: 'The poller adds the request to an empty batch. That writes NULL over `next`.',
    calls: [POLL],
    run(request, kernel) {
      request.next = null;
      if (unlocks) kernel.unlock('poll');
    },
  };
}

export function poller(has: Has): Thread<Request> {
  return {
    id: 'poller',
    lines: [
      take(has),
      has('markLate') && markLate,
      unlink,
      batch(has('keepLock')),
      {
        id: 'end',
        code: 'end(batch); // state = IDLE',
        label: 'end',
        say: 'The poller ends its batch. The request is now `IDLE`.',
        calls: ['blk_mq_end_request_batch'],
        run: end,
      },
    ],
  };
}
