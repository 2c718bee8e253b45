import { suspects } from '#figures';

export default suspects({
  question: 'Why does none of the three wake up?',
  suspects: {
    first: {
      name: '61 and 320 are each waiting for the other to finish.',
      for: 'Task 61 is named first. It waits for the suspend, and the suspend waits for a job.',
      against:
        'The suspend flushes `notify->work`. Task 61 is running `hpd_work`, for which this suspend never waits.',
      claim: 'source',
      verdict: 'ruled out',
    },
    queue: {
      name: '61 holds the `events` queue, and 1329 is stuck behind it.',
      for: 'Both have `(wq_completion)"events"` in the lock list, and 61 is named first.',
      against:
        'That entry is a note of which queue a job came from, and keeps nobody out. Task 1329 has a worker of its own, and is well into its job.',
      claim: 'derived',
      verdict: 'ruled out',
    },
    list: {
      name: '320 and 1329 both need `drm_connector_list_iter`.',
      for: 'It is listed under both, with the same number.',
      against:
        'It is a marker for lockdep, which any number of tasks can have at once. Both got past it, and no stack sleeps in a call that takes a lock.',
      claim: 'source',
      verdict: 'ruled out',
    },
    hardware: {
      name: 'The GPU stopped answering while 320 switched it off.',
      for: 'The suspend never ends, and the other two wait for it.',
      against:
        'No stack is waiting for hardware. The suspend sleeps in `flush_work`, which waits for another task.',
      claim: 'derived',
      verdict: 'ruled out',
    },
    flush: {
      name: '320 and 1329 are each waiting for the other to finish.',
      for: "The suspend flushes `notify->work`, which 1329 is running, and 1329 waits for the suspend. The fix's author reads it the same way.",
      against:
        'No address ties the flush to that very job. But no other task is running a `notify->work`.',
      claim: 'reported',
      verdict: 'confirmed',
    },
  },
});
