import { dump } from '#figures';

export default dump({
  title: 'Task 1329',
  excerpts: [{ from: 'kworker/6:0:1329' }, { from: 'Workqueue: events', to: 'nvif_notify_work+' }],
  notes: [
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
      gloss: 'we call this task the handler',
      explanation:
        "When a cable moves, the GPU's interrupt queues this job. It probes the connectors, in `nouveau_connector_detect`.",
      claim: 'source',
    },
  ],
});
