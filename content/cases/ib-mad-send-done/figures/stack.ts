import { stack } from '#figures';

export default stack({
  title: 'The calls, rebuilt from source',
  context: 'Runs in the worker thread, with no lock held',
  reconstructed: [
    { name: 'ib_mad_send_done_handler', reported: true, size: 0x50, offset: 31 },
    { name: 'ib_mad_completion_handler' },
    { name: 'worker_thread' },
    { name: 'kthread' },
    { name: 'child_rip' },
  ],
  frames: {
    ib_mad_send_done_handler: { job: 'Finds the request that was just sent.' },
    ib_mad_completion_handler: { job: "Reads the card's completions one by one." },
    worker_thread: { job: 'Runs jobs in the order they came.' },
    kthread: { job: "Calls a kernel thread's main function." },
    child_rip: { job: 'Starts a new kernel thread.' },
  },
  unwind: [
    {
      to: 'ib_mad_send_done_handler',
      caption:
        'The oops vouches for [one frame]{fault}: the one that we just watched the prologue build.',
      claim: 'derived',
    },
    {
      to: 'ib_mad_completion_handler',
      caption:
        "Who called it? In the driver's source, this is the function that passes on a successful send.",
      claim: 'inferred',
    },
    {
      to: 'worker_thread',
      caption:
        'That is a job for the **worker**: one thread, which also handles replies and timeouts, one job at a time.',
      claim: 'inferred',
    },
    {
      to: 'child_rip',
      caption: 'A worker of that time began in `child_rip`, which called `kthread`.',
      claim: 'inferred',
    },
    {
      caption:
        'These calls show who **found** the bad pointer. They do not show how it came to be bad.',
      claim: 'inferred',
    },
  ],
});
