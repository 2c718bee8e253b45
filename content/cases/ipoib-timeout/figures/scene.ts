import { diagram } from '#figures';

export default diagram({
  title: 'What the engineer saw',
  nodes: {
    ours: { label: 'Our machine', detail: 'runs the network driver', at: [0, 0], hue: 'actor1' },
    theirs: { label: 'Its neighbour', detail: 'runs OpenSM', at: [1, 0], hue: 'actor3' },
  },
  steps: [
    {
      caption:
        'On a good day, our [driver]{actor1} registers its address with [OpenSM]{actor3}, which confirms it.',
      arrows: [
        { from: 'ours', to: 'theirs', label: 'register me', hue: 'actor1' },
        { from: 'theirs', to: 'ours', label: 'done', hue: 'actor3' },
      ],
    },
    {
      caption: "One day the neighbour crashes. The report doesn't say why.",
      claim: 'reported',
      set: { theirs: { state: 'frozen', detail: 'blue screen' } },
      arrows: [],
    },
    {
      caption: 'Our machine [crashes too]{fault}. **What could have reached it across a network?**',
      claim: 'reported',
      set: { ours: { state: 'fault', detail: 'blue screen' } },
      arrows: [{ from: 'theirs', to: 'ours', label: 'but how?', dashed: true }],
    },
  ],
});
