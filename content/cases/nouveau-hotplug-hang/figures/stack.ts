import { stack } from '#figures';

export default stack({
  title: 'Task 61: where does it sleep?',
  context: 'Runs in a worker',
  fault: null,
  frames: {
    __schedule: { job: 'Gives the processor to another task.', layer: 'Sleeping' },
    schedule: { job: 'Puts this task to sleep.' },
    rpm_resume: { job: 'Switches a device on, when it can.', layer: 'Runtime PM' },
    __pm_runtime_resume: { job: 'Adds a user, for pm_runtime_get_sync.' },
    nouveau_display_hpd_work: { job: 'The rescan: probes every connector.', layer: 'nouveau' },
    process_one_work: { job: 'Runs one queued job.', layer: 'Worker' },
    worker_thread: { job: 'Takes jobs from the queue.' },
    kthread: { job: "Runs a kernel thread's main function." },
    ret_from_fork: { job: 'Where a new thread starts.' },
  },
  unwind: [
    {
      to: 'schedule',
      caption:
        'Skip the frames with `schedule` in their names. They say that the task sleeps, and **nothing about why**.',
    },
    {
      to: 'rpm_resume',
      caption:
        'The next frame **names the wait**. `rpm_resume` sleeps here while another task is switching the device off or on.',
      claim: 'source',
    },
    {
      to: 'nouveau_display_hpd_work',
      caption:
        "The first of the driver's frames says who wanted it. The [rescan]{actor3} is only `0x22` bytes in, at its first call: it has asked for power.",
      claim: 'source',
    },
    {
      caption:
        'The rest is the same in every worker. So task 61 waits for **whoever is switching the GPU**, and its stack does not say who that is.',
    },
  ],
  replay: [
    { to: 'nouveau_display_hpd_work', caption: 'A worker takes the rescan from its queue.' },
    { to: 'rpm_resume', caption: 'The rescan asks for power, and finds the GPU being switched.' },
    { to: '__schedule', caption: 'So the task falls asleep until that is over.' },
  ],
});
