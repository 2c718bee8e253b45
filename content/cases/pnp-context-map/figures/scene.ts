import { diagram } from '#figures';

export default diagram({
  title: 'A port is turned down',
  nodes: {
    card: { label: 'Card', detail: 'has network ports', at: [0, 0], hue: 'actor1' },
    worker: { label: 'Worker', detail: 'passes on the news', at: [1, 0], hue: 'actor2' },
    client: { label: 'Client', detail: 'another driver', at: [2, 0], hue: 'actor3' },
  },
  steps: [
    {
      caption:
        'A [card]{actor1} announces itself, and the [worker]{actor2} offers one of its ports to a [client]{actor3}.',
      claim: 'inferred',
      arrows: [
        { from: 'card', to: 'worker', label: 'I am here', hue: 'actor1' },
        { from: 'worker', to: 'client', label: 'want a port?', hue: 'actor2' },
      ],
    },
    {
      caption:
        'The [client]{actor3} refuses, by returning an error. We do not know which client it was, or why.',
      claim: 'reported',
      arrows: [{ from: 'client', to: 'worker', label: 'no', hue: 'actor3' }],
    },
    {
      caption: 'The worker tidies up, and [the machine crashes]{fault}. **What did it trip over?**',
      claim: 'reported',
      set: { worker: { state: 'fault', detail: 'crashed' } },
    },
  ],
});
