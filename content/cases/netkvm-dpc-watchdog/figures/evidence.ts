import { dump } from '#figures';

export default dump({
  title: 'Machine A: the top of one stack',
  file: 'watchdog.txt',
  notes: [
    {
      field: '00000133',
      gloss: 'the DPC watchdog fired',
      explanation:
        'This is `DPC_WATCHDOG_VIOLATION`. A first argument of 0 means that one DPC or interrupt handler ran too long.',
      claim: 'source',
      fault: true,
    },
    {
      field: '00000501',
      gloss: '1,281 clock ticks used',
      explanation: 'How long the DPC had been running.',
      claim: 'derived',
    },
    {
      field: '00000500',
      gloss: '1,280 allowed',
      explanation:
        'A tick is usually a little over 15 milliseconds, so the limit was about 20 seconds.',
      claim: 'inferred',
    },
    {
      field: 'CcTestControl+0x19a8c',
      gloss: '105,100 bytes in?',
      explanation:
        '`Cc` marks the cache manager, which keeps files in memory. But an offset this large means that the name belongs to some earlier function.',
      claim: 'inferred',
    },
    {
      field: 'HalpTimerClockInterrupt',
      gloss: 'the clock only noticed',
      explanation:
        'Rows `06` to `00` are the clock’s interrupt, which counts the ticks. The code that it stopped starts at row `07`.',
      claim: 'inferred',
    },
    {
      field: 'KeAcquireSpinLockRaiseToDpc+0x6b',
      gloss: 'what the clock interrupted',
      explanation: 'A likely name, with a small offset. Keep it in mind for machine B.',
    },
    {
      field: 'operator()+0x6a',
      gloss: 'a lambda in DoPendingTasks',
      explanation:
        'A lambda is a C++ function with no name, written inside another. `DoPendingTasks` passes this one to `DoWithTXLock`, which runs it.',
      claim: 'source',
    },
    {
      field: 'NBLMappingDone',
      gloss: 'a packet is being sent',
      explanation:
        'Every send comes through here. NBL is short for `NET_BUFFER_LIST`, the struct that carries a packet.',
      claim: 'source',
    },
  ],
});
