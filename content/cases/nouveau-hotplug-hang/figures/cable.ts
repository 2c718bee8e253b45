import { stack } from '#figures';

export default stack({
  title: 'The cable job (1329): from its start to its wait',
  trace: 2,
  context: 'Runs in a worker',
  fault: 'rpm_resume',
  faultLabel: 'never wakes',
  faultWord: 'waits',
  frames: {
    __schedule: { job: 'Gives the processor to another task.', layer: 'Sleeping' },
    schedule: { job: 'Puts this task to sleep.' },
    rpm_resume: { job: 'Waits for the suspend to end.', layer: 'Runtime PM' },
    __pm_runtime_resume: { job: 'Adds a user, for pm_runtime_get_sync.' },
    nouveau_connector_detect: { job: 'Probes one connector.', layer: 'Graphics' },
    drm_helper_probe_detect_ctx: { job: "Locks, and calls the driver's probe." },
    drm_helper_hpd_irq_event: { job: 'Walks the list of connectors.', locks: 'mode_config.mutex' },
    nouveau_connector_hotplug: { job: 'Handles a cable event.' },
    nvif_notify_work: { job: 'The job that the suspend is flushing.' },
    process_one_work: { job: 'Runs one queued job.', layer: 'Worker' },
    worker_thread: { job: 'Takes jobs from the queue.' },
    kthread: { job: "Runs a kernel thread's main function." },
    ret_from_fork: { job: 'Where a new thread starts.' },
  },
  unwind: [
    {
      to: 'rpm_resume',
      caption:
        'The [cable job]{actor2} sleeps at the same place as task 61. There it was harmless, and [here it is the bug]{fault}.',
    },
    {
      to: 'drm_helper_hpd_irq_event',
      caption:
        'On the way is code that many graphics drivers share. It took a mutex: any task that wants it will be **one more bystander**.',
      claim: 'source',
    },
    {
      to: 'nvif_notify_work',
      caption:
        'This is the job that the [suspend]{actor1} flushes. The request for power is **four frames above it**, and out of sight.',
    },
  ],
  replay: [
    { to: 'nvif_notify_work', caption: 'A worker starts the cable job.' },
    {
      to: 'nouveau_connector_detect',
      caption: 'Shared code leads back into the driver, to probe.',
    },
    { to: '__schedule', caption: 'The probe asks for power, and the task falls asleep.' },
  ],
});
