import { disassembly } from '#figures';

export default disassembly({
  title: 'Where is +31?',
  steps: [
    {
      caption:
        'Each row is one instruction, a few bytes long. The oops gives 20 bytes, copied from the crash site. Where do they fit?',
    },
    {
      try: 0x31,
      caption:
        'Everything else in the oops is hex, so try [+0x31]{focus}, just after a call. **The bytes do not fit**: even the first is wrong.',
      claim: 'derived',
    },
    {
      try: 31,
      caption:
        'Now read 31 as decimal, which is [+0x1f]{focus}. Slide the bytes up, and [16 of the 20 match]{actor2}.',
      claim: 'derived',
    },
    {
      try: 31,
      point: 0x2c,
      caption:
        "[The other four]{actor3} are a **relocation**: a call's target, left as zeros in the file and filled in on loading. So the fit is exact.",
      claim: 'derived',
    },
    {
      try: 31,
      fault: true,
      caption:
        'The first byte marks [the instruction that faulted]{fault}. It reads the memory at `rbp + 0x20`. The first call, four rows down, never ran.',
      claim: 'derived',
    },
  ],
});
