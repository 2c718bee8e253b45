import { teaching } from '#figures';

export default teaching({
  objectives: [
    'pick the lines that matter out of a whole oops, and set the `?` rows aside;',
    "rebuild an object's fields from the Code bytes and the registers;",
    'name the code that could have left those values, though it is in no frame;',
    'test a fix against every order, and say what a model does not prove.',
  ],
  assumes:
    'Learners have read the primer on the Linux oops, and know a doubly linked list and a lock.',
  plan: [
    {
      minutes: 7,
      title: 'Mark the log',
      figures: ['log', 'evidence'],
      notes:
        'Hand out the worksheet before you explain anything, with questions 3 and 4 folded under. Give pairs four minutes for question 1, and only then show the slide, which has our marks. Count who marked a line of registers, and keep the count.',
    },
    {
      minutes: 4,
      title: 'Set the ? rows aside',
      figures: ['stack'],
      notes: 'Step through the stack. Stop on `bt_iter`: its reference rules a suspect out later.',
    },
    {
      minutes: 9,
      title: 'Rebuild the node',
      figures: ['decoded', 'words', 'code'],
      notes:
        'Show the sketch of the handler. Pairs answer question 2 before you show the decoded rows, which have the C beside them. Read those from the fault upwards, and then vote. If nobody sees it, have them add `0x48` to `RBX`.',
    },
    {
      minutes: 7,
      title: 'Find the writer',
      figures: ['suspects', 'union'],
      notes:
        'Show the sketch of the poller. Pairs answer question 3, and then vote. The union is one slide. To build it up a write at a time, use the browser.',
    },
    {
      minutes: 5,
      title: 'Replay the race',
      figures: ['trigger'],
      notes:
        'Explain the three states and test 1. Then have the room call out `next` and `prev` before each step.',
    },
    {
      minutes: 9,
      title: 'Try to break the fix',
      figures: ['puzzle', 'window', 'play'],
      notes:
        "Show Linux's fix, and let pairs try question 4 on paper before they vote. Say plainly that the window is our model's finding, and that we saw no report of it. Then ask which fix shuts it.",
    },
    {
      minutes: 4,
      title: 'Close',
      figures: ['quiz', 'debugger'],
      notes:
        'Show the verdict, and ask again who would mark the registers. Do the first quiz question together. Set the debugger as homework.',
    },
  ],
  discussion: [
    {
      ask: 'Both threads took the lock. Why was that not enough?',
      answer:
        'The lock guards the list. The worker decided that the request was on that list before it took the lock, and never asked again.',
    },
    {
      ask: 'Would it help to give `rq_next` bytes of its own?',
      answer:
        'The second unlink would be harmless, so this oops would go. But both threads would still end the request, and that is harder to trace.',
    },
    {
      ask: 'Our model breaks a fix that was reviewed and tested. What would you do before you told its author?',
      answer:
        "Check each step of the order against today's source. Then put a delay before the handler's lock in a test kernel, and try to cause it. A model shows only that its own steps allow an order.",
    },
  ],
  wrongTurns: [
    {
      turn: '"The request pointer is NULL."',
      reply:
        'It is in `RBX`, and two reads through it worked. The fault is one pointer further on.',
    },
    {
      turn: '"`__blk_mq_complete_request_remote` is the other thread."',
      reply:
        "It has a `?`, and its offset equals its size, so it is probably a function pointer. An oops prints only one thread's stack.",
    },
    {
      turn: '"Test `next` for NULL."',
      reply:
        "In the reporter's kernel it is NULL only for the first request of a batch, and the poller writes it with no lock. Let them replay that fix in the playground.",
    },
  ],
  worksheet: {
    brief:
      'A benchmark is reading from `null_blk`, a pretend disk, when Linux crashes. A request (`rq`) is one read. It waits on a list, linked by a node of two pointers: `next`, then `prev`.',
    exhibits: [{ title: 'The whole log' }],
    tasks: [
      {
        ask: 'Mark the lines that you would need to find this bug. Which function faulted, and which called it?',
        answer:
          'The last timeout, `BUG`, the write, `Workqueue`, `RIP`, `Code`, and the rows with `RAX` and `RDX`. `null_timeout_rq` faulted. Its caller is the first row with no `?`, `blk_mq_handle_expired`.',
      },
      {
        ask: 'The Code bytes decode to this, and the last row is `next->prev = prev`. Work backwards. Which register points at the request, and what did `next` and `prev` hold?',
        code: `mov 0x48(%rbx),%rcx
lea 0x48(%rbx),%rax
mov %rbp,%rdi
mov 0x50(%rbx),%rdx
mov %rdx,0x8(%rcx)   // faults`,
        answer:
          'Both words were loaded through `RBX`, so that is the request. `next` is in `RCX`: NULL. `prev` is in `RDX`: `ffff888108fd9548`, which is the address of the node itself.',
      },
      {
        ask: 'Another thread, the poller, runs this. `rq_next` is at offset `0x48` too, and `batch` starts as NULL. After which line does the node hold those two values?',
        code: `lock(poll_lock);
move_all(poll_list, mine);
unlock(poll_lock);
list_del_init(&rq->queuelist); // both = node
rq->rq_next = batch; batch = rq;
end(batch);                    // state = IDLE`,
        answer:
          'After the write to `rq_next`. The unlink points both words at the node, and that write puts NULL over the first.',
      },
      {
        ask: "Linux's fix has the poller set `state` to `COMPLETE` before it unlocks. The timeout now runs as below. Can any order still reach the unlink with `next` NULL?",
        code: `if (rq->state != IN_FLIGHT) return; // test 1
lock(poll_lock);
if (rq->state == COMPLETE)          // test 2
  { unlock(poll_lock); return; }
list_del_init(&rq->queuelist);`,
        answer:
          'In our model, one: the whole poller runs between test 1 and the lock, so the state is `IDLE`. We saw no report of this on a real machine.',
      },
    ],
  },
});
