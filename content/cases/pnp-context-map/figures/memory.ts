import { memory } from '#figures';

const links = (value: string): Record<string, { offset: number; value: string }> => ({
  p_next: { offset: 0, value },
  p_prev: { offset: 8, value },
});

const ring = [
  { from: 'map.next', to: 'first', dashed: true },
  { from: 'first.p_next', to: 'map', dashed: true },
];

export default memory({
  title: 'Two contexts with one GUID, as we predict them',
  objects: {
    map: {
      label: 'context_map',
      column: 0,
      state: 'inferred',
      fields: { next: { name: 'first item', value: 'context 1' } },
    },
    first: {
      label: 'Context 1',
      column: 1,
      state: 'inferred',
      fields: { ...links('the map'), key: { offset: 0x30, value: 'the GUID' } },
    },
    second: {
      label: 'Context 2',
      column: 0,
      state: 'hidden',
      fields: { ...links('0'), key: { offset: 0x30, value: '0' } },
    },
    zero: {
      label: 'Address 0',
      note: 'no memory here',
      column: 1,
      state: 'hidden',
      fields: links(''),
    },
  },
  steps: [
    {
      caption:
        'A port was offered and accepted earlier. Its context is linked into a ring that starts and ends at the map.',
      claim: 'inferred',
      pointers: ring,
    },
    {
      caption:
        'The same GUID is announced again. The worker makes a second context, filled with zeros.',
      claim: 'inferred',
      objects: { second: 'inferred' },
    },
    {
      caption:
        '`cl_qmap_insert` writes the key, finds it in context 1 too, and **declines**. The links of context 2 stay zero.',
      claim: 'inferred',
      fields: { 'second.key': { value: 'the GUID', state: 'lit' }, 'first.key': { state: 'lit' } },
    },
    {
      caption:
        'The client refuses, so the worker unlinks context 2. It must write to `p_next->p_prev`. But `p_next` is **null**.',
      claim: 'inferred',
      objects: { zero: 'inferred' },
      fields: {
        'second.key': { state: 'plain' },
        'first.key': { state: 'plain' },
        'second.p_next': { state: 'lit' },
      },
      pointers: [...ring, { from: 'second.p_next', to: 'zero', dashed: true }],
    },
    {
      caption:
        '`p_prev` is 8 bytes into a context, so the write goes to [address 8, and faults]{fault}. The map itself was never harmed.',
      claim: 'inferred',
      fields: { 'zero.p_prev': { state: 'fault' } },
      access: { at: 'zero.p_prev', label: 'write to 0 + 8', bad: true },
    },
  ],
});
