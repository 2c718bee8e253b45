import { dump } from '#figures';

export default dump({
  title: 'Tasks 320 and 1329',
  excerpts: [
    { from: 'kworker/6:2:320' },
    { from: 'wait_for_completion+0x12c', to: 'nouveau_display_fini' },
    { from: 'rpm_suspend+', to: 'pm_runtime_work' },
    { from: 'kworker/6:0:1329' },
    { from: 'rpm_resume+', to: 'nvif_notify_work+' },
  ],
  notes: [
    {
      field: 'wait_for_completion',
      gloss: 'too general: read on down',
      explanation:
        'It sleeps until another task says "done". The frame below says what must be done.',
    },
    {
      field: 'flush_work',
      gloss: 'waits for one job',
      explanation:
        'It returns once a given job is neither queued nor running. A stack does not show arguments, so it does not say which job.',
    },
    {
      field: 'rpm_suspend',
      gloss: 'this task is switching the GPU off',
      explanation:
        'Runtime PM found the GPU unused, and called the driver to switch it off. The GPU counts as suspending until that call returns.',
      claim: 'source',
    },
    {
      field: 'rpm_resume+0x19c',
      gloss: 'you have seen this place',
      explanation: 'Task 61 has the same function and the same offset, so this is the same wait.',
      claim: 'derived',
    },
    {
      field: '? ww_mutex_lock',
      gloss: 'mind the question mark',
      explanation:
        'A row with `?` is an address that was found on the stack, but is not in the chain of calls. It may be left from a call that has returned.',
    },
    {
      field: 'nouveau_connector_hotplug',
      gloss: 'this task is handling a cable',
      explanation:
        "When a cable moves, the GPU's interrupt queues this job. It probes the connectors, in `nouveau_connector_detect`.",
      claim: 'source',
    },
  ],
});
