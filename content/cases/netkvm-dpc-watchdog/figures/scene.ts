import { diagram } from '#figures';

export default diagram({
  title: 'What three people saw',
  nodes: {
    a: { label: 'Machine A', detail: 'running', at: [0, 0] },
    b: { label: 'Machine B', detail: 'running', at: [1, 0] },
    c: { label: 'Machine C', detail: 'running', at: [2, 0] },
    driver: { label: 'One network driver', detail: 'in all three', at: [1, 1], hue: 'actor1' },
  },
  steps: [
    {
      caption: '**Machine A** crashes. Windows says that one short job [took too long]{time}.',
      claim: 'reported',
      set: { a: { state: 'fault', detail: 'blue screen' } },
      arrows: [{ from: 'a', to: 'driver' }],
    },
    {
      caption: '**Machine B** hangs, and its reporter suspects a deadlock.',
      claim: 'reported',
      set: { b: { state: 'frozen', detail: 'hangs' } },
      arrows: [
        { from: 'a', to: 'driver' },
        { from: 'b', to: 'driver' },
      ],
    },
    {
      caption:
        '**Machine C** ignores its mouse and keyboard. All three are waiting inside [one driver]{actor1}. **For whom?**',
      claim: 'reported',
      set: { c: { state: 'frozen', detail: 'hangs' }, driver: { state: 'lit' } },
      arrows: [
        { from: 'a', to: 'driver' },
        { from: 'b', to: 'driver' },
        { from: 'c', to: 'driver' },
      ],
    },
  ],
});
