import { teaching } from '#figures';

export default teaching({
  objectives: [
    'tell the owners from the waiters in `!locks`;',
    'draw who waits for whom, and separate the circle from its bystanders;',
    'name a lock from its address;',
    'find a lock that is taken inside a call to Windows;',
    'test a fix against threads that were not in the report.',
  ],
  assumes:
    'Learners need C, the idea of a lock, and how to read a WinDbg stack. They need know nothing of file systems.',
  plan: [
    {
      minutes: 2,
      title: 'Nothing crashed',
      figures: ['scene'],
      notes: 'Ask what the room would type first when there is no stop code to look up.',
    },
    {
      minutes: 10,
      title: 'Draw the graph',
      figures: ['evidence', 'waits'],
      notes:
        'Explain the first block only. Everyone answers worksheet question 1 on paper before you show the finished graph. Anyone with three arrows or fewer has missed a shared waiter.',
    },
    {
      minutes: 8,
      title: 'Visit the owners, and name their locks',
      figures: ['stack', 'closer', 'names'],
      notes:
        "Step through the reader's stack. Pairs find what differs in the closer's, and answer question 2. Do not explain frame 05 yet.",
    },
    {
      minutes: 8,
      title: 'Who took main?',
      figures: ['suspects', 'inside'],
      notes:
        "Show the sketch, and vote. Pairs answer question 3, and vote again. On the board, subtract what Dokan took from each owner's count. Then show where each lock was taken.",
    },
    {
      minutes: 4,
      title: 'Close the circle',
      figures: ['trigger'],
      notes:
        "Step through the run. In the browser, have the room call out where the closer's move is safe before you drag it.",
    },
    {
      minutes: 9,
      title: 'Two rounds of fixing',
      figures: ['play', 'rounds'],
      notes:
        "Show the first fix, and ask who would approve it. Pairs answer question 4, then try each fix with each third thread. Show how the first fix fails, and say that the mapper is our model's route, not a reported one. End on the second fix.",
    },
    {
      minutes: 4,
      title: 'A new graph',
      figures: ['quiz'],
      notes: 'Show the verdict, then draw the three locks of the first question together.',
    },
  ],
  discussion: [
    {
      ask: 'The first fix cured the reported hang. What could a reviewer have asked?',
      answer:
        'Where the closer got the lock that it owned. No line of the driver explains it, and the answer shows that Windows has an order of its own.',
    },
    {
      ask: 'Why not have every path in the driver take main, then paging, and then flush?',
      answer:
        'The orders would agree. But the driver would hold one more lock across calls whose insides it cannot see. Its changelog for 1.0.1 records a deadlock from calling `CcPurgeCacheSection` with the file locked, and the cleanup makes that call next.',
    },
    {
      ask: 'Suppose that reads and flushes only ever share paging. Can a thread that holds nothing still cause a hang?',
      answer:
        'Yes, by waiting to have paging exclusive. New sharers queue behind it. So the closer, with main, waits behind that thread, which waits for the reader, which waits for main. A waiter is a bystander only if nobody is held up by it alone.',
    },
  ],
  wrongTurns: [
    {
      turn: '"Both threads in the `Threads:` line own the lock."',
      reply:
        'Only one has `<*>`, and the heading says "Exclusively owned". Count the shared waiters.',
    },
    {
      turn: '"Both stacks end in `KiSwapContext`, so the scheduler is stuck."',
      reply: 'That is how a sleeping thread looks. Read down to the frame that asked to wait.',
    },
    {
      turn: '"The program behind Dokan has stopped answering."',
      reply:
        'It is a good first thought with such a driver. But both threads wait for a lock, and neither has yet passed its request on.',
    },
    {
      turn: '"`+0x250` comes before `+0x27f`, so Windows takes paging first."',
      reply:
        'A compiler may put code in any order. Use the counts: they say what each thread has taken.',
    },
  ],
  worksheet: {
    brief:
      "Threads have stopped inside a Windows file system driver, `fs1`. In `!locks`, `<*>` marks an owner, and an owner's `-01` says that it has taken the lock once. An owner may take a lock again. A file has two locks: paging lies inside the struct that `fcb` points to, and main lies elsewhere.",
    exhibits: [{ title: 'The debugger session' }],
    tasks: [
      {
        ask: 'Draw a box for each thread, and an arrow from each waiter to the owner of the lock that it wants. Which threads make a circle?',
        answer:
          '`ca9df7c0` and `c93fc080` point at each other. `c93fe080` points at the first and `cabbe080` at the second: they are bystanders.',
      },
      {
        ask: 'What was each owner asked to do, and to which file? Which lock is paging?',
        answer:
          '`ca9df7c0` reads and `c93fc080` closes. Both have the same `fcb`. Lock `cc7b46c0` is `0xc0` bytes into it, so that is paging.',
      },
      {
        ask: 'This is all the locking that the driver has done so far. Which function took main for the closing thread, and in what order does it take the two locks?',
        code: `/* DokanDispatchRead */
exclusive(paging);
CcFlushCache(fcb);

/* DokanDispatchCleanup */
CcFlushCache(fcb);`,
        answer:
          "`FsRtlAcquireFileForCcFlushEx`, in frame 05. We infer that it takes main and then paging: the reader is asking for main there, and its count on paging is still only the driver's `-01`.",
      },
      {
        ask: 'The first fix makes the cleanup take paging before its flush, as the read does. Why does that stop this hang? What kind of thread could still cause one?',
        answer:
          'The second thread now waits for paging while it owns nothing. But a flush that does not pass through that code still takes main first, and can make the same circle with the read.',
      },
    ],
  },
});
