/** The resend timer's function, with the lines that each fix adds. */
import { END, type Has, type Line, type Thread } from '#model';
import { check, get, put } from './state.ts';
import type { State } from './state.ts';

export const SCHEDULE = 'rxe_sched_task';

const testCount: Line<State> = {
  id: 'test',
  code: 'if (rxe_read(qp) == 0) return;',
  label: 'test count',
  say: 'The timer finds the count above zero, and goes on.',
  touches: ['count'],
  run(state, kernel) {
    kernel.use('conn');
    if (state.count > 0) return;
    kernel.label('give up');
    kernel.say('The timer finds the count at 0, and returns.');
    return END;
  },
};

function hold(checked: boolean): Line<State> {
  return {
    id: 'hold',
    code: checked ? 'if (!rxe_get(qp)) return;' : 'rxe_get(qp);',
    label: 'get',
    say: 'The timer gets a reference of its own.',
    touches: ['count'],
    run(state, kernel) {
      if (get(state, kernel)) return;
      kernel.label('get refused');
      kernel.say(
        `The count is 0, so the get is refused. The timer ${checked ? 'returns' : 'goes on'}.`,
      );
      return checked ? END : undefined;
    },
  };
}

function checkCount(number: 1 | 2): Line<State> {
  return {
    id: `check${number}`,
    code: `WARN_ON(rxe_read(qp) <= 0); // ${number}`,
    label: `check ${number}`,
    calls: [SCHEDULE],
    touches: ['count'],
    run: (state, kernel) => check(state, kernel, number),
  };
}

export function timer(has: Has): Thread<State> {
  const holds = has('checkedGet') || has('blindGet');
  return {
    id: 'timer',
    calls: ['__run_timers', 'call_timer_fn', 'retransmit_timer'],
    mayIdle: true,
    lines: [
      {
        id: 'fire',
        code: '// when no answer comes:',
        label: 'fire',
        say: 'No answer has come, so the timer fires.',
        timer: 'resend',
        waitsFor: 'someone to arm it',
      },
      has('testCount') && testCount,
      holds && hold(has('checkedGet')),
      {
        id: 'lock',
        code: 'lock(qp->state_lock);\nif (!qp->valid) goto out;',
        label: 'see valid',
        say: 'The timer takes the lock. `valid` is set, so it goes on.',
        touches: ['valid'],
        lock: 'conn',
        run(state, kernel) {
          kernel.use('conn');
          if (state.valid) return;
          kernel.label('not valid');
          kernel.say('The timer takes the lock. `valid` is clear, so there is nothing to do.');
          return 'unlock';
        },
      },
      !has('noChecks') && checkCount(1),
      !has('noChecks') && checkCount(2),
      {
        id: 'queue',
        code: 'rxe_get(qp); // refused at count 0\nqueue_work(do_work, qp);',
        label: 'get',
        say: 'The timer gets a reference for the job, and queues it.',
        calls: [SCHEDULE],
        touches: ['count'],
        run(state, kernel) {
          if (!get(state, kernel)) {
            kernel.label('job, no ref');
            kernel.say('The count is 0, so the get is refused. The job is queued all the same.');
          }
          state.job = 'queued';
          kernel.send('jobs', 'job');
        },
      },
      {
        id: 'unlock',
        code: 'out: unlock(qp->state_lock);',
        label: 'unlock',
        say: 'The timer releases the lock.',
        run: (_, kernel) => kernel.unlock('conn'),
      },
      holds && {
        id: 'put',
        code: 'rxe_put(qp);',
        label: 'put',
        touches: ['count'],
        run: (state, kernel) => put(state, kernel, 'The timer'),
      },
    ],
  };
}
