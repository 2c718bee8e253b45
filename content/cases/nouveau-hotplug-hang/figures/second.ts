import { dump } from '#figures';

export default dump({
  title: 'Task 320',
  excerpts: [
    { from: 'kworker/6:2:320' },
    { from: 'Workqueue: pm' },
    { from: 'wait_for_completion+0x12c', to: 'nouveau_pmops_runtime_suspend' },
    { from: 'rpm_suspend+', to: 'pm_runtime_work' },
  ],
  notes: [
    {
      field: 'wait_for_completion',
      gloss: 'still only sleeping',
      explanation:
        'A general way to sleep until another task says "done". To learn what must be done, read on down.',
    },
    {
      field: 'flush_work',
      gloss: 'waits for one job',
      explanation:
        'It returns once a given job is neither queued nor running. A stack does not show arguments, so it does not say which job.',
    },
    {
      field: 'rpm_suspend',
      gloss: 'we call this task the suspend',
      explanation:
        'Runtime PM found the GPU unused, and called the driver to switch it off. The GPU counts as suspending until that call returns.',
      claim: 'source',
    },
  ],
});
