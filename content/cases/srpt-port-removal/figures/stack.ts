import { stack } from '#figures';

export default stack({
  title: 'The first stack: the bad read',
  context: 'Runs in a worker thread, task 807',
  fault: 'srpt_free_ioctx.part.23',
  faultLabel: 'bad read',
  frames: {
    dump_stack: { job: 'Prints this stack.', layer: 'KASAN' },
    print_address_description: { job: 'Prints what is known about the address.' },
    '__kasan_report.cold.6': { job: 'Writes the report.' },
    kasan_report: { job: 'Starts the report.' },
    __asan_load8: { job: 'Checks a read of eight bytes against the map.' },
    'srpt_free_ioctx.part.23': { job: 'Frees one buffer.', layer: 'Driver' },
    'srpt_free_ioctx_ring.part.24': { job: "Loops over a channel's buffers." },
    srpt_release_channel_work: { job: 'The job: cleans up one closed channel.' },
    process_one_work: { job: 'Runs one job from the workqueue.', layer: 'Worker' },
    worker_thread: { job: 'Waits for jobs, and takes them in turn.' },
    kthread: { job: "Calls a kernel thread's main function." },
    ret_from_fork: { job: 'Starts a new thread.' },
  },
  unwind: [
    {
      to: 'dump_stack',
      caption:
        'The top row is **not the bug**. It is KASAN, printing the stack that you are reading.',
    },
    {
      to: '__asan_load8',
      caption:
        'Skip down to the check itself. The compiler put a call to it in front of a read of eight bytes.',
    },
    {
      to: 'srpt_free_ioctx.part.23',
      caption:
        "Its caller made [the bad read]{fault}, as the report's first line says. It frees an `ioctx`, which is a buffer for disk commands.",
      claim: 'reported',
    },
    {
      to: 'srpt_release_channel_work',
      caption:
        'The buffer belongs to a **channel**, one client’s connection. It has closed, and is being cleaned up.',
      claim: 'source',
    },
    {
      to: 'worker_thread',
      caption:
        'Below that there is only the worker. Whoever queued the job has moved on, and is not in this stack.',
    },
    {
      caption:
        'Only three of the twelve frames belong to the driver. They show who **found** the freed memory, but not what it was.',
    },
  ],
});
