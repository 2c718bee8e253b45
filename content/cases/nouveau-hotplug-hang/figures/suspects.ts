import { suspects } from '#figures';

export default suspects({
  question: 'Which of these is the mistake that a fix must remove?',
  suspects: {
    rescan: {
      name: 'The rescan (61) waits for power.',
      for: 'It is named first, and it sleeps at the very same place as the cable job.',
      against: 'No arrow ends at the rescan. If it never waited, the other two would still hang.',
      claim: 'derived',
      verdict: 'ruled out',
    },
    flush: {
      name: 'The suspend (320) flushes a job before it cuts the power.',
      for: 'The flush is one arrow of the circle. Without it, nothing would hang.',
      against:
        'The cable job may use the GPU before it asks for power. Without the flush, the power could go while it does.',
      claim: 'inferred',
      verdict: 'ruled out',
    },
    list: {
      name: 'The suspend (320) and the cable job (1329) share `drm_connector_list_iter`.',
      for: 'It is listed under both, with the same number.',
      against:
        'It is only a marker for lockdep, and keeps nobody out. Both tasks got past it, and no stack sleeps in a call that takes a lock.',
      claim: 'source',
      verdict: 'ruled out',
    },
    mutex: {
      name: 'The cable job (1329) keeps `mode_config.mutex` while it sleeps.',
      for: 'Any task that asks for that mutex will hang too.',
      against:
        'Neither of the other two is asking for the mutex. The suspend waits for the job itself, whatever locks that job has.',
      claim: 'derived',
      verdict: 'ruled out',
    },
    power: {
      name: 'The cable job (1329) waits for power.',
      for: "It is one arrow of the circle, and the one that can be spared: the suspend cannot cut the power until this job returns. The fix's author blames this wait too.",
      against:
        'A probe does need power, and the same call is harmless in the rescan. A fix must still get the probe done.',
      claim: 'reported',
      verdict: 'confirmed',
    },
  },
});
