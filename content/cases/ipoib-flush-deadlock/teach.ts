import { teaching } from '#figures';

export default teaching({
  objectives: [
    'tell a lockdep warning from a hang;',
    'draw the numbered entries of a report as a cycle of locks;',
    'find a held lock in a caller, further down the stack;',
    'judge whether a reported cycle can really hang;',
    'fix a cycle by giving every path one order.',
  ],
  assumes:
    'Learners need C, recursion and the idea of a lock. The case explains reader-writer locks.',
  plan: [
    {
      minutes: 3,
      title: 'Set the scene',
      figures: ['scene'],
      notes:
        'The log says DEADLOCK, and nobody reports a hang. Take a show of hands: who would hold up a release for this? Keep the count.',
    },
    {
      minutes: 10,
      title: 'Draw the report',
      figures: ['evidence', 'cycle'],
      notes:
        'Hand out the worksheet for questions 1 and 2, and go over the marked fields. Have everyone draw the arrows on paper, and label each with its function, before you show the cycle.',
    },
    {
      minutes: 6,
      title: 'Find the held lock',
      figures: ['stack'],
      notes:
        'Show the sketch, and have pairs answer question 3. If they are stuck, ask them to read the names in stack `#0` aloud. Then step through the stack.',
    },
    {
      minutes: 5,
      title: 'Vote on the suspects',
      figures: ['suspects'],
      notes:
        'Vote first. Then have pairs answer question 4, and vote again before you show the verdicts.',
    },
    {
      minutes: 8,
      title: 'Who really waits?',
      figures: ['third', 'trigger'],
      notes:
        'Act it out: a pen is `rtnl_mutex`, and a sheet of paper is `vlan_rwsem`. Two readers can hold the sheet together, until a writer queues for it: then the next reader waits too. Here a writer must first have the pen. Show the slide of the deadlock, and step through the warning. Play the worst case in the browser, and drag the delete. Say that the hang is our inference, and was never reported.',
    },
    {
      minutes: 9,
      title: 'Hang it, then fix it',
      figures: ['play'],
      notes:
        'In the browser, cause the warning together, then ask for a hang. Half of the room may use the delete, and half may not. Let the second half find that they cannot win. Pairs answer question 5, and predict each fix before you show how they fare. Then show the real fix.',
    },
    {
      minutes: 4,
      title: 'Close',
      figures: ['quiz', 'debugger'],
      notes:
        'Show the verdict, and take the opening vote again. After one discussion question, draw the three-lock chain of the quiz together. Set the debugger as homework.',
    },
  ],
  discussion: [
    {
      ask: 'The two printed paths cannot hang each other. Was lockdep wrong?',
      answer:
        'No. One reader can be stuck behind another if a writer is waiting between them, and lockdep allows for that. Here every writer needs `rtnl_mutex` first, so its table cannot happen. But two orders do exist. Lockdep judges orders, and prints only the first path that it saw for each.',
    },
    {
      ask: 'Why is lockdep more likely to find this bug than a stress test is?',
      answer:
        'A stress test needs a delete to land inside a flush. Lockdep needs each order to run once, at any time since the machine started.',
    },
    {
      ask: 'Three of the bad fixes silence lockdep. What does a quiet lockdep prove?',
      answer:
        'Only that the orders it saw make no cycle. It cannot tell that a lock is missing, that a child was freed, or that work was skipped.',
    },
    {
      ask: 'What does the real fix cost?',
      answer:
        'Other network changes now queue behind the whole flush. And since that flush begins by asking for `rtnl_mutex`, a holder of `rtnl_mutex` that waited for it would hang. Our model leaves both costs out.',
    },
  ],
  wrongTurns: [
    {
      turn: '"CPU0 and CPU1 are stuck."',
      reply:
        'Lockdep makes that table from the two orders. The processors are imaginary, and stack `#1` is from the past.',
    },
    {
      turn: '"The heading of an entry is the lock that it holds."',
      reply:
        'It is the lock being asked for. Check with `#0`, whose heading matches "trying to acquire".',
    },
    {
      turn: '"The function unlocks first, so lockdep has lost count."',
      reply: "Each call unlocks its own interface's lock. The parent's call is still in its loop.",
    },
    {
      turn: '"Both are readers, so we can ignore it."',
      reply:
        'Ask why the list has a lock at all. Someone must write it. What do they hold when they do?',
    },
  ],
  worksheet: {
    brief:
      "Linux's lock checker, lockdep, printed this about a network driver. It notes which lock a thread asks for while it holds another. `rtnl_mutex` has one holder at a time. `vlan_rwsem` guards an interface's list of children, and can have many readers or one writer.",
    exhibits: [{ title: 'The report' }],
    tasks: [
      {
        ask: 'Which lock does the thread hold, and which does it want? Does the report show that anything hung?',
        answer:
          'It holds `vlan_rwsem` and wants `rtnl_mutex`. It shows no hang: the heading says "possible", and the table is an illustration.',
      },
      {
        ask: "Draw a box for each lock. Draw each numbered entry as an arrow into the lock that it names, and label it with the driver's function.",
        answer:
          '`#1` leads from `rtnl_mutex` to `vlan_rwsem`, in `ipoib_open`. `#0` leads back, in `__ipoib_ib_dev_flush`. Together they make a cycle.',
      },
      {
        ask: 'This outline of the flush lets go of `vlan_rwsem` before it asks for `rtnl_mutex`. Use stack `#0` to explain why that lock is still held.',
        code: `/* __ipoib_ib_dev_flush, for the interface priv */
down_read(priv->vlan_rwsem); // lock as a reader
for (each cpriv of priv) // its children
  __ipoib_ib_dev_flush(cpriv);
up_read(priv->vlan_rwsem);
rtnl_lock();
/* restart the interface */
rtnl_unlock();`,
        answer:
          "The function is in the stack twice. The child's call asks for `rtnl_mutex` while the parent's call is in its loop, holding the parent's `vlan_rwsem`.",
      },
      {
        ask: 'Play out the table at the end of the report, knowing that both paths only read the list. Does it hang? What kind of path would?',
        answer:
          'Not by itself: with no writer waiting, the second reader gets in, finishes and lets go of `rtnl_mutex`. A path that holds `rtnl_mutex` and asks to write the list would hang. Deleting a child does that.',
      },
      {
        ask: 'Change the flush so that your drawing has no cycle. A restart still needs `rtnl_mutex`, and the walk still needs `vlan_rwsem`.',
        answer:
          'Take `rtnl_mutex` once, before the first call, and not inside the function. Both arrows then lead from `rtnl_mutex` to `vlan_rwsem`. That is the fix that Linux took.',
      },
    ],
  },
});
