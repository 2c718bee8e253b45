import { stack } from '#figures';

export default stack({
  title: 'Task 1329: what it holds, and what it waits for',
  trace: 2,
  context: 'Runs in a worker',
  fault: 'rpm_resume',
  faultLabel: 'never wakes',
  frames: {
    __schedule: { job: 'Gives the processor to another task.', layer: 'Sleeping' },
    schedule: { job: 'Puts this task to sleep.' },
    rpm_resume: { job: 'Waits for the suspend to end.', layer: 'Runtime PM' },
    __pm_runtime_resume: { job: 'Counts one more user of the device.' },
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
        'The [handler]{actor2} sleeps in `rpm_resume`. The `? ww_mutex_lock` rows are left from a lock that it got: entry `#5` of its list.',
      claim: 'inferred',
    },
    {
      to: 'drm_helper_hpd_irq_event',
      caption:
        'It took `mode_config.mutex` here. Neither of the others wants it. Any task that does will hang too, as **one more bystander**.',
      claim: 'inferred',
    },
    {
      to: 'nvif_notify_work',
      caption:
        'This is the frame that must return before the [suspend]{actor1} can go on. The request for power is **four calls above it**, and easy to miss.',
    },
  ],
});
