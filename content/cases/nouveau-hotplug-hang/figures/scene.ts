import { diagram } from '#figures';

export default diagram({
  title: 'How the log came to be written',
  nodes: {
    task: { label: 'Task 61', detail: 'falls asleep', at: [0, 0], hue: 'actor3' },
    checker: { label: 'Checker', detail: 'does its rounds', at: [1, 0] },
    log: { label: "Kernel's log", detail: 'no complaint yet', at: [2, 0] },
  },
  steps: [
    {
      caption:
        'A [task]{actor3} falls asleep in the graphics driver. That is normal, and the checker only notes it.',
      arrows: [{ from: 'checker', to: 'task', label: 'looks' }],
    },
    {
      caption: '[Two minutes later]{time} the checker looks again. The task has not run once.',
      claim: 'derived',
      set: { task: { state: 'frozen', detail: 'still asleep' } },
      arrows: [{ from: 'checker', to: 'task', label: 'looks again', hue: 'time' }],
    },
    {
      caption: 'The checker [names it in the log]{fault}. **What is it waiting for?**',
      claim: 'reported',
      set: { log: { state: 'fault', detail: 'task 61 is blocked' } },
      arrows: [
        { from: 'checker', to: 'task', label: 'looks again', hue: 'time' },
        { from: 'checker', to: 'log', label: 'report', hue: 'fault' },
      ],
    },
  ],
});
