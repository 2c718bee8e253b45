import { stack } from '#figures';

export default stack({
  title: 'Stack #0: the flush asks for rtnl_mutex',
  trace: 1,
  context: 'Runs in a worker thread',
  fault: '__ipoib_ib_dev_flush',
  faultLabel: 'calls rtnl_lock',
  frames: {
    lock_acquire: { job: 'Lockdep: checks the order and warns.', layer: 'Locking' },
    __mutex_lock: { job: 'Takes a mutex, here rtnl_mutex.' },
    __ipoib_ib_dev_flush: {
      job: "The child's call: restarts the child.",
      layer: 'IPoIB',
    },
    '__ipoib_ib_dev_flush#2': {
      job: "The parent's call: walks its list of children.",
      locks: "the parent's vlan_rwsem",
    },
    process_one_work: { job: 'Runs one queued job: the flush.', layer: 'Worker' },
    worker_thread: { job: 'Takes jobs from the queue.' },
    kthread: { job: "Runs a kernel thread's main function." },
    ret_from_fork: { job: 'Where a new thread starts.' },
  },
  unwind: [
    {
      to: '__mutex_lock',
      caption:
        'The top two frames are lockdep and the locking code. They only say that a mutex was asked for.',
      claim: 'reported',
    },
    {
      to: '__ipoib_ib_dev_flush',
      caption:
        'The flush [asks for `rtnl_mutex`]{fault} at `+0x2da`, the place given under "trying to acquire". Its own `vlan_rwsem` is already unlocked.',
      claim: 'source',
    },
    {
      to: '__ipoib_ib_dev_flush#2',
      caption:
        'Its caller is the same function, working on the parent. It took the parent\'s `vlan_rwsem` at `+0x51`, the place under "already holding". At `+0x71` **it still holds it**.',
      claim: 'source',
    },
    {
      to: 'process_one_work',
      caption:
        'A worker started the flush as a background job. So it can run at any time, whatever else is going on.',
      claim: 'inferred',
    },
    {
      caption:
        'One call holds `vlan_rwsem`, and the next asks for `rtnl_mutex`. **Locks belong to the thread**, not to the call.',
    },
  ],
});
