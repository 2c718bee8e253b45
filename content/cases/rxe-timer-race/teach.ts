import { teaching } from '#figures';

export default teaching({
  objectives: [
    'tell a warning from a crash;',
    'see from a few frames that a timer was acting, whichever thread is named;',
    'find the one cause behind several warnings;',
    'name the actor that no trace shows;',
    'explain why a checked get closes a window that a test of the count leaves open.',
  ],
  assumes: 'Learners need to know what a lock is. The worksheet explains get and put.',
  plan: [
    {
      minutes: 3,
      title: 'Set the scene',
      figures: ['scene'],
      notes:
        'Say at once that the machine did not stop. Ask what a kernel gains by warning and going on.',
    },
    {
      minutes: 8,
      title: 'Read what is left',
      figures: ['evidence', 'stack'],
      notes:
        'Show the log, and take a show of hands: which of the four warnings would they start from? Keep the count. Hand out the worksheet for questions 1 and 2, with 4 and 5 folded under. Let someone blame `swapper`, then step through the stack to `call_timer_fn`. End on the sketch of the timer.',
    },
    {
      minutes: 7,
      title: 'Put the warnings in order',
      figures: ['chain'],
      notes:
        'Explain get and put, and find the four warnings in the sketch. Pairs answer question 3 before you show the chain, which is one slide. To build it up a warning at a time, use the browser.',
    },
    {
      minutes: 7,
      title: 'Vote on the suspects',
      figures: ['suspects'],
      notes:
        'Show the sketch of the destroyer. Vote, and ask each side which warning supports its choice. Show the verdicts, and then pairs answer question 4.',
    },
    {
      minutes: 6,
      title: 'Watch the count',
      figures: ['trigger'],
      notes:
        'Step through the four warnings, and have the room call out the count before each step. Then show the healthy run in the browser, and ask which two moves changed places.',
    },
    {
      minutes: 10,
      title: 'Raise the warnings, then fix them',
      figures: ['play'],
      notes:
        'In the browser, pairs raise all four warnings, and quick ones let the worker stall. They answer question 5. Then show the fixes on offer, take a vote, and show how they fare.',
    },
    {
      minutes: 4,
      title: 'Close',
      figures: ['quiz', 'debugger'],
      notes:
        'Show the fix and the verdict, and take the vote on the warnings again. Pick one discussion question, and do the first quiz question together. Set the debugger as homework.',
    },
  ],
  discussion: [
    {
      ask: 'The machine carried on. Why fix this at all?',
      answer:
        'A job ran with no reference, so only the order of the clean-up kept its memory alive. In our model a stalled worker does touch freed memory. And a machine that is set to panic on warnings would stop.',
    },
    {
      ask: 'The timer held the lock throughout. Why did that not help?',
      answer:
        'The lock guards `valid`, and not the count. The destroyer makes its put without the lock. Holding it even keeps the window open, since `valid` cannot be cleared.',
    },
    {
      ask: 'What would you keep, if you had to trim this log for a mail?',
      answer:
        'Every heading, in order, and the first trace down to the frame that shows who was acting. That is what the reporter kept. Attach the whole log as well.',
    },
  ],
  wrongTurns: [
    {
      turn: '"It says use-after-free, so the memory was freed."',
      reply:
        'Those words are the fixed text of the underflow message. Nothing looked at the memory.',
    },
    {
      turn: '"The bug is in `swapper`."',
      reply:
        'That is the idle thread. A timer runs on top of whichever thread is there, and the heading names that thread.',
    },
    {
      turn: '"Remove the put from the worker."',
      reply:
        'In every healthy run that put pairs with a get. Without it the count would never reach zero.',
    },
    {
      turn: '"Test the count first."',
      reply: 'The last put can land just after the test. Let them replay that in the playground.',
    },
  ],
  worksheet: {
    brief:
      'Linux prints four warnings from a network driver, and carries on. The reporter cut the log at each row of dots. The driver counts the users of each queue pair (`qp`), its end of a connection. A get, `rxe_get`, adds one, and a put, `rxe_put`, takes one away. At zero, a get is refused.',
    exhibits: [{ title: 'All the kernel output in the report' }],
    tasks: [
      {
        ask: 'Number the four warnings. For each, write down its function, processor and thread.',
        answer:
          'Warnings 1 and 2: `rxe_sched_task`, processor 0, `swapper/0`. Warning 3: `do_work`, and warning 4: `refcount_warn_saturate`, both on processor 3 in the worker with id 93400.',
      },
      {
        ask: '`swapper/0` is the idle thread. What made the driver run? Which row tells you?',
        answer:
          "A timer fired. `call_timer_fn` calls a timer's function, here `retransmit_timer`. The idle thread only happened to be on the processor.",
      },
      {
        ask: 'Lines 249, 38 and 111 each warn if the count is zero or less. Warning 4 comes from a put. What is the earliest moment at which you know that the count was wrong?',
        answer:
          'At warning 1, before the job was queued. So the last put came earlier still, from code that is in no trace.',
      },
      {
        ask: 'Here are the timer and the code that destroys a queue pair. Between which two lines of `rxe_destroy_qp` can the timer find `valid` set and the count at 0?',
        code: `retransmit_timer:
  lock(qp->state_lock);
  if (qp->valid)
    rxe_sched_task(qp);
  unlock(qp->state_lock);

rxe_destroy_qp:
  rxe_put(qp);
  wait_for_count_0(qp);
  lock(qp->state_lock);
  qp->valid = 0;
  unlock(qp->state_lock);`,
        answer:
          'Between `rxe_put` and `lock`. The count can be 0 there, and `valid` has not yet been cleared.',
      },
      {
        ask: 'Change the timer so that the count cannot reach 0 while it works. What must it do if the count is 0 already?',
        answer:
          'Begin with a get, and end with a put. If the get is refused, return at once, without the put. That is the fix that Linux took.',
      },
    ],
  },
});
