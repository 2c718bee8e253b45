import { dump } from '#figures';

export default dump({
  title: 'From the lock list',
  excerpts: [
    { from: 'held by kworker/0:2/61' },
    { from: '&drm->hpd_work' },
    { from: 'held by kworker/6:2/320' },
    { from: '&dev->power.work', to: 'drm_connector_list_iter' },
    { from: 'held by kworker/6:0/1329' },
    { from: '&notify->work', to: 'drm_connector_list_iter' },
  ],
  notes: [
    {
      field: '(&drm->hpd_work)',
      gloss: 'no lock: the job that 61 is running',
      explanation:
        "A `work_completion` entry names a worker's job, as the source spells it. This one's function is `nouveau_display_hpd_work`.",
      claim: 'source',
    },
    {
      field: '{+.+.}',
      line: '&dev->power.work',
      gloss: 'skip these marks',
      explanation:
        'They record how the entry has been used with interrupts. They do not say who has it, or who waits.',
      claim: 'source',
    },
    {
      field: '(&notify->work)#2',
      gloss: 'the job that 1329 is running',
      explanation:
        'Its function is `nvif_notify_work`, which is on the stack of 1329. The `#2` only tells apart two kinds of entry that have one name.',
      claim: 'source',
    },
    {
      field: '(&dev->mode_config.mutex)',
      gloss: 'a real lock, on the display settings',
      explanation:
        'A mutex is listed under its holder, and under any task that is still waiting for it. The stack of 1329 is not in `__mutex_lock`, so 1329 holds it.',
      claim: 'derived',
    },
    {
      field: '(drm_connector_list_iter)',
      line: 'drm_helper_hpd_irq_event',
      gloss: 'under 320 too',
      explanation:
        'The number before the name is the same in both places, so it is one object. Each task took it on starting to walk the list of connectors.',
      claim: 'derived',
    },
  ],
});
