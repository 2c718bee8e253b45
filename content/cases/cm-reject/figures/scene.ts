import { diagram } from '#figures';

export default diagram({
  title: 'What the engineer saw',
  nodes: {
    debugger: { label: 'Debugger', detail: 'can pause a machine', at: [0, 0], hue: 'actor1' },
    machine: { label: 'One machine', detail: 'is running', at: [1, 0], hue: 'actor3' },
    test: { label: 'The network test', detail: 'is going well', at: [2, 0] },
  },
  steps: [
    {
      caption:
        'Machines are testing their connections. A [debugger]{actor1} is attached to [one of them]{actor3}.',
      arrows: [
        { from: 'debugger', to: 'machine', label: 'watches', hue: 'actor1' },
        { from: 'machine', to: 'test', label: 'takes part', hue: 'actor3' },
      ],
    },
    {
      caption: 'The debugger freezes that one machine for a while.',
      claim: 'reported',
      set: {
        machine: { state: 'frozen', detail: 'is frozen' },
        test: { detail: 'goes on without it' },
      },
      arrows: [{ from: 'debugger', to: 'machine', label: 'stop', hue: 'actor1' }],
    },
    {
      caption:
        'The machine is let go. [A check fails, and a crash follows.]{fault} **What did the pause change?**',
      claim: 'reported',
      set: {
        machine: { state: 'plain', detail: 'is running again' },
        test: { state: 'fault', detail: 'ends in a crash' },
      },
      arrows: [
        { from: 'debugger', to: 'machine', label: 'carry on', hue: 'actor1' },
        { from: 'machine', to: 'test', label: 'but why?', dashed: true },
      ],
    },
  ],
});
