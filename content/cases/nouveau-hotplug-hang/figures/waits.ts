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
    cable: {
      name: 'Cable job',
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
        rescan:
          'The rescan has not begun to switch the GPU on. Someone else is switching the GPU off.',
        cable: 'The cable job is in `rpm_resume` too, but asleep at the same place.',
      },
    },
    suspend: {
      from: 'suspend.flush_work',
      to: 'cable.nvif_notify_work',
      label: 'for the cable job to return',
      inferred: true,
      wrong: {
        rescan: 'The rescan is running `hpd_work`. The flush is of `notify->work`.',
        suspend: 'The suspend’s own job is `power.work`. The flush is of `notify->work`.',
      },
    },
    cable: {
      from: 'cable.rpm_resume',
      to: 'suspend.rpm_suspend',
      label: 'for the suspend to end',
      wrong: {
        rescan: 'The two sleep side by side. Neither has anything that the other needs.',
        cable: 'The cable job holds locks, but is asking for power, not for a lock.',
      },
    },
  },
  steps: [
    {
      ask: 'rescan',
      caption:
        'The [rescan (61)]{actor3} sleeps in `rpm_resume`. Who must finish before the rescan can wake?',
    },
    {
      draw: ['rescan'],
      ask: 'suspend',
      caption:
        'The rescan waits for the [suspend (320)]{actor1}, which sleeps in `flush_work`. Whose job is the suspend flushing?',
    },
    {
      draw: ['suspend'],
      ask: 'cable',
      caption:
        'No address says which job, but `notify->work` is listed only under the [cable job (1329)]{actor2}. Who does the cable job wait for?',
      claim: 'inferred',
    },
    {
      draw: ['cable'],
      caption:
        'The cable job has the same wait as the rescan, so the same arrow. Now start anywhere, and follow the arrows.',
    },
    {
      conclude: true,
      caption:
        'Two arrows make [a circle]{fault}. The rescan is named first, but **no arrow ends at it**: take it away, and the other two sleep on.',
      claim: 'derived',
    },
  ],
});
