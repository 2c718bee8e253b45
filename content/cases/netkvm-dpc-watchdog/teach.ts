import { teaching } from '#figures';

export default teaching({
  objectives: [
    'read the arguments of a watchdog crash, and tell the waiter from the cause;',
    'spot names that come from exports;',
    'find a spin lock’s holder from line numbers in every processor’s stack;',
    'keep apart what each of several reports proves.',
  ],
  assumes: 'Learners can read a WinDbg stack, and know what a DPC and a spin lock are.',
  plan: [
    {
      minutes: 3,
      title: 'Set the scene',
      figures: ['scene'],
      notes:
        'Draw three columns on the board, A, B and C. Every fact from now on goes under the machine that gave it.',
    },
    {
      minutes: 15,
      title: 'Hear the witnesses',
      figures: ['evidence', 'names', 'places', 'forced', 'stack'],
      notes:
        'Hand out the worksheet, which has machine B. Show machine A, and ask which names can be trusted. Pairs answer question 1. Show the sketch, and ask which lock machine C’s frame holds. Then step through processor 0, with question 2.',
    },
    {
      minutes: 10,
      title: 'Find the holder',
      figures: ['suspects', 'join', 'waits'],
      notes:
        'Pairs answer questions 3 and 4, and then vote. Set B’s piece on C’s. Have them draw all four arrows on paper before you show the circle. Ask which arrow needs machine C.',
    },
    {
      minutes: 5,
      title: 'Run out the clock',
      figures: ['trigger'],
      notes:
        'Step through the run. Ask for a moment at which processor 2 could safely take `m_Lock`, and drag the handle in the browser to try each offer.',
    },
    {
      minutes: 8,
      title: 'Try the fixes',
      figures: ['play'],
      notes:
        'Explain a pause, and how it could end early without the lock. Pairs answer question 5, and predict each fix for one processor, for two, and during a pause.',
    },
    {
      minutes: 4,
      title: 'Close',
      figures: ['quiz'],
      notes:
        'Show the verdict. Point out that only the code ties the fix to the reports, and finish with the quiz.',
    },
  ],
  discussion: [
    {
      ask: 'What lets us use a frame from machine C to explain machine B?',
      answer:
        'Their line numbers fit one version of the source, and both stacks spin above a finished send. That makes it likely, not certain. The rest of processor 0’s stack, in B’s report, would settle it.',
    },
    {
      ask: 'Two of the wrong fixes each cure one hang. Which test would each pass?',
      answer:
        'A lock that its holder may retake passes any test with one processor sending. One lock order removes the circle of two, but the first send from inside a hand-back still hangs.',
    },
    {
      ask: 'Why might the driver’s own tests have missed this?',
      answer:
        'It needs a layer above that sends from inside the hand-back, as the disk driver did on machine B. If the next send comes later, from a thread, nothing hangs.',
    },
  ],
  wrongTurns: [
    {
      turn: '"The cache manager crashed."',
      reply: 'Turn `0x19a8c` into decimal. Is that likely to be inside one function?',
    },
    {
      turn: '"Processor 2 is the odd one out, so it is the culprit."',
      reply: 'It does hold the lock that the others want. Why does it not let go?',
    },
    {
      turn: '"Processor 0 is waiting, so it cannot be the holder."',
      reply: 'Its top frame is waiting. What are its older frames in the middle of?',
    },
  ],
  worksheet: {
    brief:
      'A Windows machine with four processors has hung. These are excerpts of its four stacks, and lines in `[[ ]]` mark the gaps. `netkvm` is its network driver, and `msiscsi` reaches a disk over that network.',
    exhibits: [{ title: 'Machine B' }],
    tasks: [
      {
        ask: 'What is each processor doing? Group them by the place in `netkvm` that they will return to.',
        answer:
          'All four are spinning. Processors 0, 1 and 3 return to `3c00942d`, line 196. Processor 2 returns to `3c00843f`, line 586.',
      },
      {
        ask: 'Read the lower piece of processor 0 from the bottom up. What happened?',
        answer: 'A send finished, the disk driver heard of it, and it began another send at once.',
      },
      {
        ask: 'Use this sketch, and assume one send queue. Which lock does each processor want, and who holds `m_Lock`?',
        code: `/* NBLMappingDone: run by every send */
lock(m_Lock);             // 196
enqueue(packet);
unlock(m_Lock);
/* DoPendingTasks: run next, and by the DPC */
lock(m_Lock);
sent = collect();
lock(m_CompletionLock);   // 586
unlock(m_Lock);
hand_back(sent);          // tells the layers above
unlock(m_CompletionLock); // 610`,
        answer:
          'Processors 0, 1 and 3 want `m_Lock`. Processor 2 holds it, and wants `m_CompletionLock`.',
      },
      {
        ask: 'Who holds `m_CompletionLock`? Which row would prove it, and where would it be?',
        answer:
          'Very likely processor 0. It shows a send completing, which is what a hand-back causes. The proof would be `DoPendingTasks` at line 610, in its last gap. Only machine C shows that row, and the hand-back.',
      },
      {
        ask: 'Would processor 0 hang if the other three were idle?',
        answer:
          'Yes. It would get `m_Lock`, and then spin at line 586 for the lock that it already holds.',
      },
    ],
  },
});
