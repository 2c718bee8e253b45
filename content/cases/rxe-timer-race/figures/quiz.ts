import { quiz } from '#figures';

const LOG = [
  'WARNING: cam.c:90 at cam_kick+0x44/0x90',
  'CPU: 2 PID: 811 Comm: gzip',
  'Call trace:',
  ' cam_kick+0x44/0x90 [cam] (P)',
  ' cam_poll+0x30/0x58 [cam]',
  ' call_timer_fn+0x68/0x4d0',
  '...',
  'refcount_t: underflow; use-after-free.',
  'CPU: 1 PID: 57 Comm: kworker/1:2',
].join('\n');

export default quiz({
  questions: {
    bystander: {
      ask: 'A camera driver leaves this log. Why did `cam_kick` run?',
      exercise: LOG,
      options: {
        timer: {
          text: 'A timer fired while `gzip` was running.',
          why: '`call_timer_fn` shows whose work this is. `Comm` only names the thread that the timer cut in on.',
          right: true,
        },
        gzip: {
          text: '`gzip` called into the camera driver.',
          why: '`gzip` was on the processor, as `swapper` was in our case. But the driver was called by `call_timer_fn`.',
        },
        worker: {
          text: 'The worker on processor 1 ran it as a queued job.',
          why: 'The worker belongs to the second report. This trace is from processor 2.',
        },
      },
    },
    start: {
      ask: 'In the same log, `cam_kick` warns if its object has no references. What would you search the driver for?',
      exercise: LOG,
      options: {
        zero: {
          text: 'A put in code that neither report shows.',
          why: 'The count was 0 by the first warning, so the last put came before anything in this log.',
          right: true,
        },
        put: {
          text: "A second put in the worker's job.",
          why: 'The count was already 0 before the worker complained. Its put may be perfectly correct.',
        },
        free: {
          text: 'A free just before the worker ran.',
          why: 'Perhaps nobody did. The underflow message always says "use-after-free", whether or not anything was freed.',
        },
      },
    },
    later: {
      ask: 'Back to our driver. Suppose that a log has only warnings 3 and 4, and nothing is cut. When did the last put land?',
      options: {
        between: {
          text: 'After check 2, and before the get.',
          why: 'Checks 1 and 2 were silent, so the count was still above zero. The get was then refused, so it had reached 0.',
          right: true,
        },
        before: {
          text: 'Before the timer fired.',
          why: 'Then checks 1 and 2 would have warned too.',
        },
        after: {
          text: 'After the get, and before the job started.',
          why: "A get that succeeds keeps the count above zero until the job's own put. Nothing would warn.",
        },
      },
    },
    patch: {
      ask: 'A colleague leaves out the get. Their timer tests `qp->valid && rxe_read(qp) > 0`, with the lock held. Does that end the warnings?',
      options: {
        unlocked: {
          text: 'No: the count can reach 0 just after the test.',
          why: 'The destroyer puts without the lock. Only a reference keeps the count above zero.',
          right: true,
        },
        locks: {
          text: 'Yes: the lock holds the destroyer back.',
          why: 'It holds back the clearing of `valid`. The put comes before that, and takes no lock.',
        },
        freed: {
          text: 'No: the test itself can read freed memory.',
          why: "The test is safe. The destroyer waits for the timer's function to return before it frees.",
        },
      },
    },
  },
});
