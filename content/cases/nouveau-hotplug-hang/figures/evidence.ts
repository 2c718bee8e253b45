import { dump } from '#figures';

export default dump({
  title: 'How the report begins and ends',
  excerpts: [
    { from: 'INFO: task', to: 'Workqueue:' },
    { from: 'Comm: khungtaskd' },
    { from: 'cpu 1 skipped', to: 'Kernel panic' },
  ],
  notes: [
    {
      field: 'kworker/0:2:61',
      gloss: 'a name, then a number',
      explanation:
        'The name is `kworker/0:2`, a worker on processor 0. Workers run any job that is queued, so the name says little. We go by the number after the last colon: task 61.',
    },
    {
      field: 'more than 120 seconds',
      gloss: 'a limit, not a measurement',
      explanation:
        'The time on the left is that of the printing, in seconds since boot. Whatever went wrong had happened by second 741.5, so read the log from before then.',
      claim: 'derived',
    },
    {
      field: 'D',
      line: '0x80000000',
      gloss: 'a sleep that ordinary signals do not end',
      explanation:
        'State `D` is uninterruptible sleep, which is meant for short waits. A task that waits for a key press sleeps in state `S`, and is never reported.',
    },
    {
      field: 'events nouveau_display_hpd_work',
      gloss: 'the queue, then the job',
      explanation:
        '`events` is a workqueue that the whole kernel shares. The function after it is the job that this worker took, and the best name that you have for the task.',
    },
    {
      field: 'khungtaskd',
      gloss: 'the author of the report',
      explanation:
        'A stack follows this line in the full text. It shows only `khungtaskd` at work, so skip it.',
    },
    {
      field: 'idling',
      gloss: 'nothing else is running',
      explanation:
        'Seven of the eight processors say this, and the eighth is printing. So at that instant, no task was spinning on a processor.',
      claim: 'derived',
    },
    {
      field: 'Kernel panic',
      gloss: 'a setting, not a second bug',
      explanation:
        'This machine had `hung_task_panic` set. Without it the kernel prints the report and carries on.',
      claim: 'source',
    },
  ],
});
