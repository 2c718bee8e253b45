import { diagram } from '#figures';

export default diagram({
  title: 'How the log came to be written',
  nodes: {
    task: { label: 'Task 61', detail: 'falls asleep', at: [0, 0], hue: 'actor3' },
    khungtaskd: { label: 'khungtaskd', detail: 'looks for hangs', at: [1, 0] },
    log: { label: "Kernel's log", detail: 'no complaint yet', at: [2, 0] },
  },
  steps: [
    {
      caption:
        'A [task]{actor3} falls asleep. That is normal, and `khungtaskd`, which looks for hangs, only notes it.',
      arrows: [{ from: 'khungtaskd', to: 'task', label: 'looks' }],
    },
    {
      caption: '[Two minutes later]{time} it looks again. The task has not run once.',
      claim: 'derived',
      set: { task: { state: 'frozen', detail: 'still asleep' } },
      arrows: [{ from: 'khungtaskd', to: 'task', label: 'looks again', hue: 'time' }],
    },
    {
      caption: 'So the task is [named in the log]{fault}. **What is it waiting for?**',
      claim: 'reported',
      set: { log: { state: 'fault', detail: 'task 61 is blocked' } },
      arrows: [
        { from: 'khungtaskd', to: 'task', label: 'looks again', hue: 'time' },
        { from: 'khungtaskd', to: 'log', label: 'report', hue: 'fault' },
      ],
    },
  ],
});
