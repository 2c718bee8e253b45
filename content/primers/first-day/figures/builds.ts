import { memory } from '#figures';

// The offsets and bytes are those of a real module, built by GCC 12 and crashed on Linux 6.12.
export default memory({
  title: 'One offset, two builds, two answers',
  objects: {
    oops: {
      label: 'Our oops',
      column: 0,
      fields: {
        place: { name: 'demo_count', value: '+0x11' },
        code: { name: 'Code:', value: '<48> 89 70 18' },
      },
    },
    ran: {
      label: 'The build that crashed',
      column: 1,
      fields: {
        packets: { offset: 0x0d, name: 'packets++' },
        size: { offset: 0x11, name: 'stats->size=n' },
        busy: { offset: 0x15, name: 'busy=0' },
      },
    },
    rebuilt: {
      label: 'Rebuilt, with one more line',
      column: 1,
      fields: {
        packets: { offset: 0x0d, name: 'packets++' },
        bytes: { offset: 0x11, name: 'bytes+=n' },
        size: { offset: 0x15, name: 'stats->size=n' },
      },
    },
  },
  steps: [
    {
      caption:
        'The oops gives an offset, `0x11`, and each build has a different line there. Only one is [the write that faulted]{fault}.',
      fields: { 'ran.size': { state: 'fault' } },
      pointers: [
        { from: 'oops.place', to: 'ran.size' },
        { from: 'oops.place', to: 'rebuilt.bytes' },
      ],
      access: { at: 'ran.size', label: 'the real fault', bad: true },
    },
    {
      caption:
        'The new line has pushed that write along. Given the rebuilt file, both scripts blame **a line that never ran**, and neither warns you.',
      fields: { 'rebuilt.bytes': { state: 'lit' } },
      access: { at: 'rebuilt.bytes', label: 'wrongly blamed' },
    },
    {
      caption:
        "The oops's `Code:` line shows the bytes that faulted, from the `<48>` on. Only the right build has those bytes at `0x11`.",
      fields: {
        'oops.code': { state: 'fault' },
        'ran.size': { value: '48 89 70 18' },
        'rebuilt.bytes': { value: '48 01 77 08' },
      },
      access: { at: 'rebuilt.bytes', label: 'the bytes differ' },
    },
  ],
});
