import { dump } from '#figures';

export default dump({
  title: 'What !locks printed',
  excerpts: [{ from: '!locks', to: 'total locks' }],
  notes: [
    {
      field: '0xffffaa05cc7b46c0',
      gloss: 'a lock: call it 46c0',
      explanation:
        'Each block is one lock. This one has no name, only an address. We call the two locks by their last four digits, 46c0 and 6400.',
    },
    {
      field: 'Contention Count = 2',
      gloss: 'history: skip it',
      explanation:
        'How often a thread has had to wait for this lock. It does not say who waits now.',
    },
    {
      field: 'NumberOfSharedWaiters = 1',
      gloss: 'one waits to share it',
      explanation:
        'Shared waiters get no list of their own. Look for this one in the `Threads:` line.',
    },
    {
      field: 'ffffaa05ca9df7c0-01<*>',
      gloss: '<*> marks an owner',
      explanation:
        'A thread, known by its address. We read the `-01` as how many times it has taken the lock: a second time would make it `-02`.',
    },
    {
      field: 'ffffaa05c93fc080-01',
      line: 'ca9df7c0-01<*>',
      gloss: 'no mark: the shared waiter',
      explanation:
        'It stands beside the owner, and is easily taken for a second one. But an exclusive lock has one owner, and the shared waiter must be somewhere.',
      claim: 'derived',
    },
    {
      field: 'ffffaa05c93fe080',
      gloss: 'waits to have it alone',
      explanation:
        'Exclusive waiters have their own list. Read every digit: `c93fe080` and `c93fc080` are different threads.',
    },
  ],
});
