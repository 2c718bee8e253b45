import { waits } from '#figures';

export default waits({
  title: 'Three stacks, three arrows',
  columns: {
    rescan: {
      name: 'Rescan',
      detail: 'task 61',
      hue: 'actor3',
      trace: 0,
      show: ['__pm_runtime_resume', 'nouveau_display_hpd_work'],
      folds: { __schedule: 'asleep' },
    },
    suspend: {
      name: 'Suspend',
      detail: 'task 320',
      hue: 'actor1',
      trace: 1,
      show: ['nvif_notify_put'],
      folds: { __schedule: 'asleep', nouveau_do_suspend: 'switching off' },
    },
    handler: {
      name: 'Handler',
      detail: 'task 1329',
      hue: 'actor2',
      trace: 2,
      show: ['__pm_runtime_resume'],
      folds: { __schedule: 'asleep', nouveau_connector_detect: 'probing' },
    },
  },
  arrows: {
    rescan: {
      from: 'rescan.rpm_resume',
      to: 'suspend.rpm_suspend',
      label: 'for the suspend to end',
      wrong: {
        rescan: 'It has not begun to switch the GPU on. Someone else is switching it off.',
        handler: 'The handler is in `rpm_resume` too, but asleep at the same place.',
      },
    },
    suspend: {
      from: 'suspend.flush_work',
      to: 'handler.nvif_notify_work',
      label: 'for the handler to return',
      inferred: true,
      wrong: {
        rescan: 'The rescan is running `hpd_work`. The flush is of `notify->work`.',
        suspend: 'Its own job is `power.work`. The flush is of `notify->work`.',
      },
    },
    handler: {
      from: 'handler.rpm_resume',
      to: 'suspend.rpm_suspend',
      label: 'for the suspend to end',
      wrong: {
        rescan: 'They sleep side by side. Neither has anything that the other needs.',
        handler: 'It holds locks, but it is not asking for one. It is asking for power.',
      },
    },
  },
  steps: [
    {
      ask: 'rescan',
      caption: 'The [rescan]{actor3} sleeps in `rpm_resume`. Who must finish before it can wake?',
    },
    {
      draw: ['rescan'],
      ask: 'suspend',
      caption:
        'It waits for `rpm_suspend` to return. The [suspend]{actor1} sleeps in `flush_work`. Whose job is it waiting for?',
    },
    {
      draw: ['suspend'],
      ask: 'handler',
      caption:
        'No address says which job, but only the [handler]{actor2} is running a `notify->work`. And who does the handler wait for?',
      claim: 'inferred',
    },
    {
      draw: ['handler'],
      caption: 'The same wait as task 61, so the same arrow. Now start anywhere, and follow them.',
    },
    {
      conclude: true,
      caption:
        'Two arrows make [a circle]{fault}. The task that the log names first **only points into it**.',
      claim: 'derived',
    },
  ],
});
