/** The timeout worker, from its check of one request, with the test that each fix adds. */
import { END, type Has, type Line, type Thread } from '#model';
import { end, pointBoth, type Request } from './request.ts';

export const HANDLER = 'null_timeout_rq';

interface Test {
  code: string;
  gauge: string;
  leaves(request: Request): boolean;
}

/** Test 2, if the fix has one. */
function secondTest(has: Has): Test | undefined {
  if (has('testNull'))
    return { code: '!rq->queuelist.next', gauge: 'node', leaves: ({ next }) => next === null };
  if (!has('ifComplete')) return undefined;
  return has('ifIdle')
    ? {
        code: 'rq->state != IN_FLIGHT',
        gauge: 'state',
        leaves: ({ state }) => state !== 'IN_FLIGHT',
      }
    : {
        code: 'rq->state == COMPLETE',
        gauge: 'state',
        leaves: ({ state }) => state === 'COMPLETE',
      };
}

const check: Line<Request> = {
  id: 'check',
  code: '// test 1, after 5 seconds:\nif (rq->state != IN_FLIGHT) return;',
  label: 'test 1',
  say: 'Five seconds are up, and the request is still `IN_FLIGHT`. The worker calls the driver.',
  timer: 'deadline',
  touches: ['state'],
  run({ state }, kernel) {
    if (state === 'IN_FLIGHT') return;
    kernel.label('skip it');
    kernel.say(`Five seconds are up, but the request is \`${state}\`. The worker skips it.`);
    return END;
  },
};

function lock(test?: Test): Line<Request> {
  return {
    id: 'lock',
    code: `lock(poll_lock);${test ? `\nif (${test.code})\n  { unlock(poll_lock); return; }` : ''}`,
    label: test ? 'lock, test 2' : 'lock',
    say: `The worker takes the lock.${test ? ' Test 2 finds no reason to leave.' : ''}`,
    calls: [HANDLER],
    touches: test ? [test.gauge] : [],
    lock: 'poll',
    run(request, kernel) {
      if (!test?.leaves(request)) return;
      kernel.unlock('poll');
      kernel.label('leave');
      kernel.say('The worker takes the lock, tests, and leaves the request to the poller.');
      return END;
    },
  };
}

const unlink: Line<Request> = {
  id: 'unlink',
  code: 'list_del_init(&rq->queuelist);\nunlock(poll_lock);',
  label: 'unlink',
  say: 'The worker unlinks the request, and unlocks.',
  calls: [HANDLER],
  touches: ['node'],
  run(request, kernel) {
    // The write to next->prev.
    if (request.next === null) kernel.use(null);
    pointBoth(request, 'self');
    kernel.unlock('poll');
  },
};

export function worker(has: Has): Thread<Request> {
  return {
    id: 'worker',
    calls: ['blk_mq_handle_expired'],
    lines: [
      check,
      lock(secondTest(has)),
      unlink,
      {
        id: 'end',
        code: 'end(rq); // state = IDLE',
        label: 'end',
        say: 'The worker ends the request, with a timeout error.',
        calls: [HANDLER],
        run: end,
      },
    ],
  };
}
