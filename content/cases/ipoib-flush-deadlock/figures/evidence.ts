import { dump } from '#figures';

export default dump({
  title: "Lockdep's report",
  excerpts: [
    { from: 'WARNING' },
    { from: 'is trying to acquire', to: '+0x51' },
    { from: '-> #1', to: 'devinet_ioctl' },
    { from: '-> #0', to: 'process_one_work' },
    { from: 'Possible unsafe', to: 'DEADLOCK' },
  ],
  notes: [
    {
      field: 'possible',
      line: 'WARNING',
      gloss: 'a forecast, not a hang',
      explanation:
        'Lockdep checks a request before any waiting starts. It prints this, and then lets the thread go on.',
    },
    {
      field: 'kworker/u32:1/146',
      gloss: 'who is asking',
      explanation:
        "A worker: one of the kernel's threads for background jobs. 146 is its process number.",
    },
    {
      field: '(rtnl_mutex)',
      line: 'at:',
      gloss: 'the lock that it wants',
      explanation:
        'The new arrow points to this lock. The place where the thread asked follows `at:`.',
      fault: true,
    },
    {
      field: '(&priv->vlan_rwsem)',
      line: 'at:',
      gloss: 'the lock that it holds',
      explanation:
        'The new arrow starts here. Lockdep names kinds of lock, so this stands for that field in any interface.',
    },
    {
      field: '{++++}',
      line: '-> #1',
      gloss: 'ignore these marks here',
      explanation:
        'They say how the lock has been used around interrupts, which play no part in this bug.',
    },
    {
      field: '#1',
      line: '-> #1',
      gloss: 'the old arrow',
      explanation:
        'A heading names the lock being asked for. The stack under it was saved when lockdep first saw this order. The times on the left only say when it was printed.',
    },
    {
      field: 'down_read',
      gloss: 'asks as a reader',
      explanation: 'This takes a reader-writer lock for reading. A writer would call `down_write`.',
    },
    {
      field: 'ipoib_open',
      gloss: 'we call this path the open',
      explanation:
        'Someone is switching an interface on. `devinet_ioctl`, further down, took `rtnl_mutex` and still holds it. No row says so, because a stack lists calls, not locks.',
      claim: 'source',
    },
    {
      field: '#0',
      line: '-> #0',
      gloss: 'the new arrow',
      explanation:
        'Entry 0 is the request being made now. Its stack belongs to the thread named at the top.',
    },
    {
      field: '__ipoib_ib_dev_flush+0x71',
      gloss: 'we call this path the flush',
      explanation:
        'A flush restarts interfaces after a change out on the InfiniBand network. Notice that the name is here twice.',
    },
    {
      field: 'CPU0',
      gloss: 'only an illustration',
      explanation:
        'Lockdep makes this table from the two orders, to show how they could collide: each side takes one lock, then asks for the other. The processors are imaginary.',
    },
    {
      field: '*** DEADLOCK ***',
      gloss: 'how the illustration ends',
      explanation:
        'This is the last line of the imagined story. It does not say that anything hung.',
    },
  ],
});
