import { memory } from '#figures';

export default memory({
  title: 'Index 1 on a mixed card, as we picture it',
  objects: {
    device: {
      label: 'WV_DEVICE',
      note: '…16f41140',
      column: 0,
      state: 'inferred',
      fields: {
        slots: { offset: 0x88, name: 'pPorts' },
        count: { offset: 0x90, name: 'PortCount', value: '1', state: 'lit' },
      },
    },
    array: {
      label: 'pPorts array',
      note: '0x10 bytes',
      column: 1,
      state: 'inferred',
      fields: { first: { offset: 0, name: 'pPorts[0]', value: "port 1's queue" } },
    },
    next: {
      label: 'The next heap block',
      column: 1,
      adjacent: true,
      state: 'foreign',
      fields: {
        header: { offset: 0x10, value: 'sizes and a tag', state: 'dim' },
        data: { offset: 0x20, value: 'not ours', state: 'dim' },
      },
    },
  },
  steps: [
    {
      caption:
        "One InfiniBand port makes `PortCount` 1, so the array has **one element**. Someone else's memory follows it.",
      claim: 'inferred',
      pointers: [{ from: 'device.slots', to: 'array', dashed: true }],
    },
    {
      caption: 'An event for port 1 uses index 0, and all is well.',
      fields: { 'device.count': { state: 'plain' } },
      access: { at: 'array.first', label: 'port 1: index 0' },
    },
    {
      caption:
        "Port 2 uses index 1, [just past the end]{fault}. That is normally the next block's header, the heap's own bookkeeping.",
      claim: 'inferred',
      access: { from: 'array.first', at: 'next.header', label: 'port 2: index 1', bad: true },
    },
    {
      caption:
        'The header can be read, but it is no queue. `WdfObjectAcquireLock` follows it as if it were, and [reaches a wild address]{fault}.',
      claim: 'inferred',
      fields: { 'next.header': { state: 'fault' } },
      access: { at: 'next.header', label: 'used as a queue', bad: true },
    },
  ],
});
