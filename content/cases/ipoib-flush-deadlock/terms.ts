import { terms } from '#figures';

const lesson = '/cases/ipoib-flush-deadlock/';

export default terms({
  lockdep: {
    term: 'Lockdep',
    definition:
      "Linux's lock checker, built into kernels for testing. It remembers which locks were asked for while others were held, and warns when those orders could lead to a deadlock.",
    lesson,
  },
  'lock-order': {
    term: 'Lock order',
    definition:
      'The order in which code takes locks that it holds together. If every path keeps to one order, threads cannot wait for those locks in a cycle.',
    lesson,
  },
  mutex: {
    term: 'Mutex',
    definition:
      'A lock with one holder at a time. Any other thread that asks for it sleeps until it is free, and a thread that asks twice waits for itself.',
  },
  'reader-writer-lock': {
    term: 'Reader-writer lock',
    definition:
      'A lock that many readers can hold together, or one writer alone. Linux calls its sleeping kind an `rwsem`, and takes it with `down_read` or `down_write`. Once a writer is waiting, new readers queue behind it.',
  },
  rtnl: {
    term: 'RTNL',
    definition:
      "The usual name for `rtnl_mutex`, which guards a Linux machine's network settings. It is short for routing netlink, the messages that change them. Nearly every change to a network interface takes it with `rtnl_lock`, so if its holder hangs, they all do.",
  },
});
