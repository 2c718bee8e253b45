import { diagram } from '#figures';

export default diagram({
  title: 'Asking the subnet administrator, in our example',
  nodes: {
    ours: { label: 'Our machine', detail: 'has a question', at: [0, 0], hue: 'actor1' },
    directory: { label: 'The SA', detail: 'part of OpenSM', at: [1, 0], hue: 'actor4' },
  },
  steps: [
    {
      caption:
        '[Our machine]{actor1} wants to reach another. It asks the [SA]{actor4} for the way, and starts a [timer]{time}.',
      set: { ours: { detail: 'timer running' } },
      arrows: [{ from: 'ours', to: 'directory', label: 'which way?', hue: 'actor1' }],
    },
    {
      caption: 'The message is lost on the way. The network tells neither side.',
      set: { directory: { detail: 'has heard nothing' } },
      arrows: [{ from: 'ours', to: 'directory', label: 'lost', hue: 'actor1', lost: true }],
    },
    {
      caption:
        'The [timer runs out]{time}, which is the only sign of trouble. Our machine asks again: a **retry**.',
      set: {
        ours: { detail: 'timer restarted' },
        directory: { state: 'lit', detail: 'looks it up' },
      },
      arrows: [{ from: 'ours', to: 'directory', label: 'retry', hue: 'actor1' }],
    },
    {
      caption: 'This time an answer comes. Our machine stops the timer, and the request is over.',
      set: {
        ours: { state: 'lit', detail: 'timer stopped' },
        directory: { state: 'plain', detail: 'has answered' },
      },
      arrows: [{ from: 'directory', to: 'ours', label: 'this way', hue: 'actor4' }],
    },
  ],
});
