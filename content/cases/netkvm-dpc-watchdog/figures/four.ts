import { dump } from '#figures';

export default dump({
  title: 'Machine B: where each processor stands',
  brief: true,
  excerpts: [
    { from: '0kv 123' },
    { from: 'KxWaitForSpinLockAndAcquire', to: 'KeAcquireSpinLockRaiseToDpc' },
    { from: '1kv 123' },
    { from: 'KxWaitForSpinLockAndAcquire', to: 'KeAcquireSpinLockRaiseToDpc' },
    { from: 'DoWithTXLock' },
    { from: 'by elimination' },
    { from: 'KiInterruptDispatchLBControl', to: '@ 586' },
    { from: '3kv 123' },
    { from: 'KxWaitForSpinLockAndAcquire', to: 'KeAcquireSpinLockRaiseToDpc' },
  ],
  notes: [
    {
      field: '0kv 123',
      gloss: 'processor 0’s stack',
      explanation:
        'The first digit picks the processor. The last number allows plenty of frames, so that a deep stack is not cut short.',
      claim: 'source',
    },
    {
      field: 'KxWaitForSpinLockAndAcquire+0x22',
      gloss: 'spinning',
      explanation:
        'The loop in which a processor waits for a spin lock. It tops all four stacks, below an interrupt on processor 2.',
      claim: 'reported',
    },
    {
      field: '3c00942d',
      line: 'fffff801`74698380',
      gloss: 'who asked for the lock',
      explanation: 'The return address into NetKVM. Compare it with those of processors 1 and 3.',
    },
    {
      field: '1kv 123',
      gloss: 'processor 1’s stack',
      explanation: 'The `2:` in the prompt is only the processor on which the debugger stopped.',
    },
    {
      field: '@ 196',
      gloss: 'the source line of 3c00942d',
      explanation: 'With the driver’s symbols, the debugger gives each place a file and a line.',
    },
    {
      field: 'processor 2',
      gloss: 'processor 2’s stack',
      explanation:
        'Our excerpt lacks the command that printed these rows. The other three stacks are numbered.',
      claim: 'derived',
    },
    {
      field: 'KxWaitForSpinLockAndAcquire+0x1f',
      line: '091914f0',
      gloss: 'spinning, at 730f0c1b',
      explanation:
        'An interrupt stopped it here. The exact address is in the row above, in the second column.',
    },
    {
      field: '@ 586',
      gloss: 'machine A’s lambda',
      explanation: 'Machine A was in this lambda too, at the same offset, `+0x6a`.',
      claim: 'reported',
    },
    {
      field: '3kv 123',
      gloss: 'processor 3’s stack',
      explanation: 'Its return addresses are those of processors 0 and 1.',
    },
  ],
});
