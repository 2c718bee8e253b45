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
      gloss: 'the cache manager?',
      explanation:
        '`Cc` marks the cache manager, which keeps files in memory. But few functions are 105,100 bytes long, so this name probably belongs to an earlier one. `lm m nt` says whether symbols are loaded.',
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
      explanation: 'A function that takes a spin lock: a likely name, with a small offset.',
    },
    {
      field: 'Inline',
      gloss: 'compiled into the row below',
      explanation:
        'The compiler copied this function into its caller, so it has no frame of its own.',
    },
    {
      field: 'operator()+0x6a',
      gloss: 'a lambda: a function with no name',
      explanation:
        'C++ lets you write one inside another function. `DoPendingTasks` passes this one to `DoWithTXLock`, which runs it under a lock.',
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
