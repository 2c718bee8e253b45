import { dump } from '#figures';

export default dump({
  title: 'What !locks printed',
  excerpts: [{ from: '!locks', to: 'total locks' }],
  notes: [
    {
      field: '2: kd>',
      gloss: 'the prompt',
      explanation:
        'The kernel debugger is looking at processor 2. What follows the prompt is what Liard typed.',
    },
    {
      field: '0xffffaa05cc7b46c0',
      gloss: 'a lock: cc7b46c0',
      explanation: 'Each block is one lock. The other is `c9626400`.',
    },
    {
      field: 'Contention Count = 2',
      gloss: 'history: skip it',
      explanation:
        'How often a thread has had to wait for this lock. It does not say who waits now.',
    },
    {
      field: 'NumberOfSharedWaiters = 1',
      gloss: 'it stands beside the owner, with no <*>',
      explanation:
        'Shared waiters get no list of their own. This one stands beside the owner in the `Threads:` line, and is easily taken for a second owner. But an exclusive lock has only one.',
      claim: 'derived',
    },
    {
      field: 'ffffaa05ca9df7c0-01<*>',
      gloss: '<*>: the owner. -01: taken once',
      explanation:
        '`<*>` marks thread `ca9df7c0` as an owner. For an owner, we read `-01` as how many times it has taken the lock: a second time would make it `-02`.',
      claim: 'inferred',
    },
    {
      field: 'ffffaa05c93fe080',
      gloss: 'waits to have it alone',
      explanation:
        'Exclusive waiters have their own list. Read every digit: `c93fe080` and `c93fc080` are different threads.',
    },
  ],
});
