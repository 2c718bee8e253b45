import { defineModel, type Has, type Line, type Query, type Setup, type Thread } from '#model';
import { check, put, reading } from './model/state.ts';
import type { State } from './model/state.ts';
import { SCHEDULE, timer } from './model/timer.ts';

const IN_DRIVER = ['rxe_destroy_qp'];

const timerIsRunning = (world: Query): boolean => !['fire', null].includes(world.position('timer'));

function stopTimer(id: string): Line<State> {
  return {
    id,
    code: 'del_timer_sync(qp);',
    label: 'stop timer',
    say: 'The destroyer stops the timer. It will not fire unless it is armed again.',
    calls: IN_DRIVER,
    when: (_, world) => !timerIsRunning(world),
    waitsFor: "the timer's function to return",
    run: (_, kernel) => kernel.disarm('resend'),
  };
}

function clearValid(id: string): Line<State> {
  return {
    id,
    code: 'lock(qp->state_lock);\nqp->valid = 0;\nunlock(qp->state_lock);',
    label: 'clear valid',
    say: 'The destroyer clears `valid`, under the lock.',
    calls: IN_DRIVER,
    lock: 'conn',
    run(state, kernel) {
      state.valid = false;
      kernel.unlock('conn');
    },
  };
}

function destroyer(setup: Setup, has: Has): Thread<State> {
  const mayStart = {
    when: (_: State, world: Query) => setup.overlap === 'on' || world.position('send') === null,
    waitsFor: 'the send to end, as overlap is off',
  };
  const invalidate = clearValid('invalidate');
  return {
    id: 'destroyer',
    calls: ['ib_destroy_qp_user'],
    lines: [
      has('stopEarly') && {
        ...stopTimer('stopEarly'),
        when: (state, world) => mayStart.when(state, world) && !timerIsRunning(world),
        waitsFor:
          setup.overlap === 'on' ? "the timer's function" : "the send, or the timer's function",
      },
      has('clearEarly') && { ...clearValid('clearEarly'), ...mayStart },
      {
        id: 'put',
        code: 'rxe_put(qp);',
        label: 'put',
        calls: IN_DRIVER,
        ...mayStart,
        run: (state, kernel) => put(state, kernel, 'The destroyer'),
      },
      {
        ...invalidate,
        code: `wait_for_count_0(qp);\n${invalidate.code}`,
        touches: ['count'],
        when: ({ count }) => count <= 0,
        waitsFor: 'the count to reach 0',
      },
      stopTimer('stop'),
      {
        id: 'free',
        code: 'rxe_cleanup_task(qp);\nkfree(qp); // in the caller',
        label: 'free',
        say: 'No job is left, so the destroyer frees the queue pair.',
        when: ({ job }, world) =>
          job === 'none' && (setup.stall === 'on' || world.position('job') !== 'put'),
        waitsFor: 'the job to end',
        run: (_, kernel) => kernel.free('conn'),
      },
    ],
  };
}

const send: Thread<State> = {
  id: 'send',
  lane: 'worker',
  calls: ['do_work'],
  lines: [
    {
      id: 'arm',
      code: 'send(qp); arm_timer(qp);\nrxe_put(qp);',
      label: 'send, put',
      run(state, kernel) {
        put(state, kernel, 'The worker');
        kernel.arm('resend');
        kernel.label(state.count === 0 ? 'put: count 0' : 'send, put');
        kernel.say(
          `The worker sends a packet, arms the timer and puts its reference. The count is ${state.count}.`,
        );
      },
    },
  ],
};

function job(has: Has): Thread<State> {
  const checked = !has('noChecks');
  return {
    id: 'job',
    lane: 'worker',
    calls: ['do_work'],
    mayIdle: true,
    lines: [
      {
        id: 'start',
        code: `// for a queued job:${checked ? '\nWARN_ON(rxe_read(qp) <= 0); // 3' : ''}`,
        label: checked ? 'check 3' : 'start job',
        say: 'The worker starts the job.',
        touches: checked ? ['count'] : [],
        take: 'jobs',
        waitsFor: 'a job',
        run(state, kernel) {
          state.job = 'running';
          if (checked) check(state, kernel, 3);
        },
      },
      {
        id: 'resend',
        code: 'resend(qp);\nmark_job_done(qp);',
        label: 'do job',
        say: 'The worker does the job, and marks it as done.',
        lock: 'conn',
        run(state, kernel) {
          kernel.use('conn');
          kernel.unlock('conn');
          state.job = 'none';
        },
      },
      {
        id: 'put',
        code: 'rxe_put(qp);',
        label: 'put',
        touches: ['count'],
        run: (state, kernel) => put(state, kernel, 'The worker'),
      },
    ],
  };
}

export default defineModel<State>({
  lanes: { destroyer: 'Destroyer', timer: 'Timer', worker: 'Worker' },
  switches: {
    overlap: { label: 'Destroying may overlap the send', options: { off: 'no', on: 'yes' } },
    stall: { label: 'The worker may stall before its put', options: { off: 'no', on: 'yes' } },
  },
  changes: ['checkedGet', 'blindGet', 'testCount', 'noChecks', 'stopEarly', 'clearEarly'],
  reported: { kind: 'warning', in: SCHEDULE },
  simplifications: [
    'There is one timer and one kind of job. The real queue pair has two of each.',
    'One packet is sent, no answer ever comes, and the timer fires at most once.',
    'The timer takes the lock and tests valid in one step.',
    'The first send arms the timer and puts its reference in one step.',
    'The destroyer waits for a count of 0 with no time limit. The real wait has one.',
    "Unless the worker may stall, the free also waits for the job's put. The real one does not.",
    'Every processor sees each step at once, in order.',
    'Here a count that is under zero goes on raising warnings. Linux reports an underflow once per boot.',
    'A warning never stops the run. A use of freed memory always does.',
    "The destroyer's stack leaves out the helpers that do each step for rxe_destroy_qp. Its wait for the job is drawn with the free, though it comes before that function returns.",
  ],
  build: (setup, has) => ({
    // One reference is the creator's, and one belongs to the send in progress.
    state: { count: 2, valid: true, job: 'none' },
    threads: [destroyer(setup, has), timer(has), send, job(has)],
    failsOnWarning: true,
    locks: { conn: 'lock' },
    objects: { conn: { label: 'qp', live: true } },
    queues: { jobs: { lane: 'worker' } },
    timers: { resend: { lane: 'timer', label: 'no answer' } },
    gauges: {
      count: ({ count }) => reading(count),
      valid: ({ valid }) => (valid ? 'set' : 'clear'),
    },
    bands: [
      {
        kind: 'window',
        label: 'count 0, still valid',
        when: ({ count, valid }) => count <= 0 && valid,
      },
    ],
  }),
});
