import { diagram } from '#figures';

export default diagram({
  title: 'TODO: what the reporter saw',
  nodes: {
    person: { label: 'Someone', detail: 'is at work', at: [0, 0], hue: 'actor1' },
    machine: { label: 'The machine', detail: 'is running', at: [1, 0], hue: 'actor2' },
  },
  steps: [
    {
      caption: 'TODO: say what [someone]{actor1} was doing.',
      arrows: [{ from: 'person', to: 'machine', label: 'uses' }],
    },
    {
      caption: 'TODO: say how [it went wrong]{fault}.',
      claim: 'reported',
      set: { machine: { state: 'fault', detail: 'has failed' } },
    },
  ],
});
