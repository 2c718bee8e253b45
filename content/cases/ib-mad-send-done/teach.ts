import { teaching } from '#figures';

export default teaching({
  objectives: [
    "find a faulting instruction from a function's start and an offset;",
    'confirm it against the Code bytes, allowing for relocations;',
    'read a listing upwards to see where a bad register was loaded;',
    'explain how a reference count that is tested too late can free a request in flight.',
  ],
  assumes:
    'Learners need hex, and should have seen a few lines of assembly and a reference count. This is the hardest case, so teach another first.',
  plan: [
    {
      minutes: 3,
      title: 'Set the scene',
      figures: ['scene', 'evidence'],
      notes:
        'Two lines of the oops survive. Ask what a whole one would have had, and whether two lines can be enough.',
    },
    {
      minutes: 10,
      title: 'Find the instruction',
      figures: ['offset'],
      notes:
        'Hand out the worksheet, and give pairs seven minutes for questions 1 to 3. Do not mention decimal: let the bytes reject the first try. The slide has the answer, so hold it back until then. In the browser, show the try at `+0x31`, and how the listing invites the first guess, `spin_lock_irqsave`.',
    },
    {
      minutes: 7,
      title: 'Find the pointer',
      figures: ['prologue', 'stack'],
      notes:
        'Pairs answer question 4. One slide shows the registers at the fault: match its three reads to the sketch. Then step through the stack. Say that the report takes us no further, and the rest is inferred from source.',
    },
    {
      minutes: 6,
      title: 'Vote on the suspects',
      figures: ['suspects'],
      notes:
        'Use the sketch to explain `refcount`, `timeout` and the two lists. Take the vote, then show the slide of verdicts. Question 5 gives the answer away, so have them fold it under until the vote is in.',
    },
    {
      minutes: 6,
      title: 'Run the race',
      figures: ['cancel', 'trigger'],
      notes:
        'Pairs trace question 5, then check it against the slide of the cancel. Point out `status`. Step through the run in which the timer comes first, with one learner calling out `refcount`. Show the reply coming first in the browser.',
    },
    {
      minutes: 9,
      title: 'Close both routes',
      figures: ['play'],
      notes:
        'In the browser, half of the room crashes the handler by the timer, and half by the reply. Show the list of fixes, and ask which closes both routes and leaks nothing. The next slide says how they fare.',
    },
    {
      minutes: 4,
      title: 'Close',
      figures: ['repair', 'quiz'],
      notes:
        'Show the fix and the verdict. Linux fixed this cancel in July 2005, but nothing shows that it ran here. Ask what would prove the link. Do the first quiz question together.',
    },
  ],
  discussion: [
    {
      ask: 'The first guess, `spin_lock_irqsave`, was only a few instructions off. Does the difference matter?',
      answer:
        'Yes. A fault at the lock invites theories about locking. A fault at `0x133f` shows that the lock was never reached, and that the pointer was bad as it came out of the request.',
    },
    {
      ask: 'If the request had been freed, why did the read at `0x1334` work?',
      answer:
        'Freeing a struct seldom makes its address unreadable. The read succeeds and returns whatever is there now. The fault comes one step later, when that value is used as a pointer.',
    },
    {
      ask: 'One worker runs all three jobs, one at a time. How can there be a race?',
      answer:
        'The order of the jobs is not fixed. The completion, the reply and the timer can be queued in any order, and some orders free the request first. Another lock would not change that.',
    },
    {
      ask: 'What would you need to see to believe that the request was freed?',
      answer:
        'A crash on a kernel that poisons freed memory, with `6b6b6b6b6b6b6b6b` in `RBP`. Today KASAN would also name the code that freed it. Without either, a stray write fits the two lines as well.',
    },
  ],
  wrongTurns: [
    {
      turn: '"`+31` is `0x31`."',
      reply:
        'Ask for the bytes at `0x1351`. They begin `49 8b 14 24`, which is not how the Code line begins. This kernel printed offsets in decimal.',
    },
    {
      turn: '"The row that says `+0x31` is the one."',
      reply:
        "That is the call's target as `objdump` reads an unfilled blank. The call itself is at `+0x2c`.",
    },
    {
      turn: '"The bytes after `e8` differ, so this is the wrong build."',
      reply:
        'Those four are a relocation, filled in when the driver is loaded. The other sixteen match.',
    },
    {
      turn: '"`r15` is the bad register."',
      reply:
        '`objdump` puts the source first. `r15` is only where the value would have gone, and the address comes from `rbp`.',
    },
    {
      turn: '"Give the card more time."',
      reply:
        'A completion has no deadline, and a reply does not wait for the timer. Let them test it in the playground.',
    },
  ],
  worksheet: {
    brief:
      'A Linux machine crashes as it starts up, in 2005. Two lines of the report survive, with a listing of the function. In this kernel, the Code bytes start at the faulting instruction. In the listing the source comes first, and `0x8(%rbp)` means the memory at `rbp + 0x8`.',
    exhibits: [
      { title: 'The two lines' },
      { title: 'The start of the listing', file: 'listing.txt', lines: [1, 20] },
    ],
    tasks: [
      {
        ask: 'Which function crashed? Use its start and the offset to predict the row that faulted.',
        answer:
          '`ib_mad_send_done_handler`, which starts at `0x1320`. The offset is decimal, so the row is `0x1320 + 0x1f = 0x133f`. If some predict `0x1351` or `0x134c`, let the next question correct them. As a check, the address on the RIP line also ends in `33f`.',
      },
      {
        ask: 'Test your prediction against the Code bytes. Which instruction faulted? What does that tell you about the offset?',
        answer:
          'Only the row at `0x133f` begins `4c 8b 7d 20`: `mov 0x20(%rbp),%r15`. It is 31 bytes into the function, so the offset was printed in decimal.',
      },
      {
        ask: 'Match all twenty Code bytes to the listing. Which differ, and why might they?',
        answer:
          'The four after `e8`, in the call at `0x134c`: `bf 3c 25 f8` against zeros. They are a relocation, a blank that is filled in when the driver is loaded.',
      },
      {
        ask: "Which register held a bad pointer? Read upwards, and trace it back to the function's second argument, in `rsi`.",
        answer:
          '`rbp`. It was read from `r13 + 0x10` at `0x1334`, and `r13` was read through `rsi` at `0x1331`. Both of those reads worked. In the source, `rbp` is the field `mad_queue` of the request, and `r13` is the `wr_id` that the completion brought back.',
      },
      {
        ask: "A request has two references: one until the driver has handled the card's report of the send, and one until its reply comes. `timeout_sends` frees anything overdue on the wait list, where `ib_reset_mad_timeout` puts it. Trace this cancel while both are held. What goes wrong, and how would you fix it?",
        code: `req->refcount--; // no reply wanted now
active = req->refcount > 1; // still in flight?
if (!active)
  ib_reset_mad_timeout(req, 0); // overdue at once`,
        answer:
          'The count falls to 1 before the test, so `active` is false. The request can then be freed while the card still has its address. Swap the first two lines. Linux made that change in July 2005. It is possible that the old cancel caused this crash, but nothing in the report shows a cancel.',
      },
    ],
  },
});
