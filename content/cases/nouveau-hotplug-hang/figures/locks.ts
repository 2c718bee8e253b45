import { dump } from '#figures';

export default dump({
  title: 'The lock list, for our three tasks',
  excerpts: [
    { from: 'Showing all locks', to: 'hpd_work' },
    { from: 'held by kworker/6:2/320', to: 'drm_connector_list_iter' },
    { from: 'held by kworker/6:0/1329', to: 'crtc_ww_class_mutex' },
  ],
  notes: [
    {
      field: '(&drm->hpd_work)',
      gloss: 'the job that this worker is running',
      explanation:
        "Lockdep lists a worker's queue as `wq_completion` and its job as `work_completion`. The name is that of the job's field in the source.",
      claim: 'source',
    },
    {
      field: '(drm_connector_list_iter)',
      line: 'nouveau_display_fini',
      gloss: 'held by 320',
      explanation:
        'The function after `at:` took it, on starting to walk the list of connectors. That function is still on the stack.',
    },
    {
      field: '(&dev->mode_config.mutex)',
      gloss: 'guards the display settings',
      explanation:
        'Task 1329 went to sleep with this mutex. Any task that asks for it will sleep too.',
    },
    {
      field: '(drm_connector_list_iter)',
      line: 'drm_helper_hpd_irq_event',
      gloss: 'held by 1329 too',
      explanation:
        'The number before the name is the same as under task 320, so it is the very same object.',
      claim: 'derived',
    },
  ],
});
