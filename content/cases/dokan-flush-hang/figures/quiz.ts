import { quiz } from '#figures';

export default quiz({
  questions: {
    circle: {
      ask: 'This made-up `!locks` has three locks. Draw the arrows. Which threads are the circle?',
      exercise: [
        'Resource @ 0x8a001000  Exclusively owned',
        '  Threads: 85aa0020-01<*>',
        '  Threads Waiting On Exclusive Access:',
        '    85dd0020',
        'Resource @ 0x8a002000  Exclusively owned',
        '  Threads: 85bb0020-01<*> 85cc0020-01',
        '  Threads Waiting On Exclusive Access:',
        '    85aa0020',
        'Resource @ 0x8a003000  Exclusively owned',
        '  Threads: 85cc0020-01<*>',
        '  Threads Waiting On Exclusive Access:',
        '    85bb0020',
      ].join('\n'),
      options: {
        pair: {
          text: '`85bb0020` and `85cc0020`',
          why: 'Each owns what the other wants. `85aa0020` owns a lock too, but only a bystander waits for it.',
          right: true,
        },
        first: {
          text: '`85aa0020` and `85bb0020`',
          why: '`85aa0020` waits for `85bb0020`, but no arrow leads back to it from there.',
        },
        owners: {
          text: 'All three threads that own a lock',
          why: 'Owning a lock is not enough. Follow the arrows from `85aa0020`, and you never return to it.',
        },
        none: {
          text: 'There is no circle',
          why: '`85cc0020` has no `<*>` under the second lock, so it waits there.',
        },
      },
    },
    chain: {
      ask: 'On another stuck machine, this made-up block is all that `!locks` lists. What do you type next?',
      exercise: [
        'Resource @ 0x8a004000  Exclusively owned',
        '  NumberOfSharedWaiters = 1',
        '  NumberOfExclusiveWaiters = 1',
        '  Threads: 86110020-01<*> 86220020-01',
        '  Threads Waiting On Exclusive Access:',
        '    86330020',
      ].join('\n'),
      options: {
        owner: {
          text: '`.thread 86110020`, then `kn`',
          why: 'Both arrows end at the owner, and none leaves it. It is busy, or waits for something that `!locks` does not list. Its stack will say which.',
          right: true,
        },
        shared: {
          text: '`.thread 86220020`, then `kn`',
          why: 'With no `<*>`, that is the shared waiter. Its stack would only show it waiting for this lock.',
        },
        exclusive: {
          text: '`.thread 86330020`, then `kn`',
          why: 'That thread owns nothing. It would run as soon as the others let go.',
        },
        nothing: {
          text: 'Nothing: no circle, so no hang',
          why: 'A circle can pass through an event or another kind of lock, which `!locks` does not show.',
        },
      },
    },
    count: {
      ask: 'In this made-up hang, your driver took the lock once for `87110020`, and then called a library. The thread is still in that call. What do you suspect?',
      exercise: [
        'Resource @ 0x8a005000  Exclusively owned',
        '  Threads: 87110020-02<*>',
        '  Threads Waiting On Exclusive Access:',
        '    87220020',
      ].join('\n'),
      options: {
        library: {
          text: 'The library took the lock again.',
          why: 'Two holds, less your one, leave one to account for. Look first at the call that has not returned.',
          right: true,
        },
        two: {
          text: 'Two threads own the lock.',
          why: 'Only one thread has `<*>`, and an exclusive lock has one owner. The count belongs to that thread.',
        },
        itself: {
          text: 'The thread is waiting for its own lock.',
          why: 'An exclusive owner takes an `ERESOURCE` again without waiting. The only waiter here is `87220020`.',
        },
      },
    },
    order: {
      ask: 'A library call takes lock A, then B, and releases both. Other code calls it too. Owners may take these locks again. Which use of it can deadlock?',
      options: {
        second: {
          text: 'Take B, make the call, release B.',
          why: 'Your thread has B and then asks for A. Any other caller can have A and be asking for B.',
          right: true,
        },
        first: {
          text: 'Take A, make the call, release A.',
          why: 'That is still A and then B. The call takes A a second time, without waiting.',
        },
        after: {
          text: 'Make the call, take B, release B.',
          why: 'You hold nothing during the call, and ask for nothing while you hold B. The fix of 2018 does this.',
        },
      },
    },
  },
});
