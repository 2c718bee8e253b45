import { teaching } from '#figures';

export default teaching({
  objectives: [
    'find the kind of bug, the access and the offset in a KASAN report;',
    'skip the bookkeeping frames at the top of each stack;',
    'name a freed object from its allocation stack;',
    "put the three stacks in the order of the object's life;",
    'work out from the source why a free came too soon.',
  ],
  assumes:
    'Learners need `malloc` and `free`, and the idea of a thread that sleeps until it is woken. They need know nothing about disks or networks.',
  plan: [
    {
      minutes: 3,
      title: 'Set the scene',
      figures: ['scene'],
      notes:
        'Ask who has chased a use after free, and what they most wished to know. Someone will say "who freed it". This report tells them.',
    },
    {
      minutes: 7,
      title: 'Read around the stacks',
      figures: ['evidence'],
      notes:
        'Hand out the worksheet. Pairs answer question 1, then check it against the marked fields. The explanations are in the notes.',
    },
    {
      minutes: 4,
      title: 'The first stack',
      figures: ['stack'],
      notes:
        'Step through the stack. Ask what was freed, going by this stack alone. Most will say a buffer. Write that down, and do not correct it.',
    },
    {
      minutes: 9,
      title: "One object's life",
      figures: ['life'],
      notes:
        'Pairs answer questions 2 and 3 before you show the slide, which has the three stacks in the order of life. Then go back to the guess about the buffer.',
    },
    {
      minutes: 9,
      title: 'Why so soon?',
      figures: ['suspects', 'trigger'],
      notes:
        'Show the two sketches and vote. Pairs answer question 4 before you show the verdicts. Step through the fatal run, and ask which one move must shift to make it safe. In the browser, drag that move, or play the healthy run.',
    },
    {
      minutes: 9,
      title: 'Break it and mend it',
      figures: ['play'],
      notes:
        'In the browser, pairs cause the bad read, and the quick ones do it again with the remover asleep first. They answer question 5, and predict each fix before you show how they fare. Then show the real fix, and ask why its count is atomic.',
    },
    {
      minutes: 4,
      title: 'Close',
      figures: ['quiz', 'debugger'],
      notes:
        'Show the verdict, and take one discussion question. In the quiz, give the room one minute with the camera report. Ask for the three frames that matter. Set the debugger as homework.',
    },
  ],
  discussion: [
    {
      ask: 'The wake-up is the last thing that the worker does. Why is that not enough?',
      answer:
        'A wake-up only tells a sleeper to look again. The condition decides, and it is also tested before the first sleep and after each timeout. It must be false for as long as the worker needs `sdev`.',
    },
    {
      ask: 'What might have happened without KASAN?',
      answer:
        'Often nothing, since freed memory tends to keep its contents for a while. If it had been reused, the worker would have followed a wrong pointer, and the crash would not have mentioned the remover.',
    },
    {
      ask: 'Would a lock around the test of the list help?',
      answer:
        'No. The list really is empty, and the worker frees its buffers without the lock. The remover gets a true answer to the wrong question.',
    },
  ],
  wrongTurns: [
    {
      turn: '"It stopped in a function that frees buffers, so a buffer was freed twice."',
      reply:
        'The access is a read, and the object was allocated in `srpt_add_one`. It is the allocation that says what an object is.',
    },
    {
      turn: '"The bug is in `dump_stack`, because that is on top."',
      reply:
        'The top five frames are KASAN checking and printing. The first line names the reader.',
    },
    {
      turn: '"The `iblock` module allocated it."',
      reply:
        'That name is very likely stale. Names are looked up when the report is printed, and the start-up code that was at that address had been thrown away.',
    },
    {
      turn: '"The stack of the free shows no wait, so there is none."',
      reply: 'A stack shows calls in progress. The wait had already returned.',
    },
  ],
  worksheet: {
    brief:
      "A Linux driver called `srpt` serves disks over a network. During a test, the memory checker KASAN prints this report. Each stack lists the newest call first. `kmalloc` and `kfree` are the kernel's `malloc` and `free`.",
    exhibits: [{ title: 'The whole report' }],
    tasks: [
      {
        ask: 'Was the bad access a read or a write? How many bytes did it touch, and where in the object? What kind of field might that be?',
        answer:
          "A read of 8 bytes at offset 0. That is the object's first field, and probably a pointer.",
      },
      {
        ask: 'In each stack, cross out the top frames that belong to the checker or the allocator. Circle the first frame that is left.',
        answer:
          '`srpt_free_ioctx.part.23` made the read, `srpt_add_one` the allocation and `srpt_remove_one` the free.',
      },
      {
        ask: "Draw a line for the object's life. Mark the three events in order, each with its task. What do you think the object is?",
        answer:
          "Allocated by task 984, freed by task 1128, read by task 807. It is made when a device is added and freed when one is removed, so it is the driver's struct for a device. The source calls it `sdev`.",
      },
      {
        ask: 'Two threads run this sketch. `sport` lies inside `sdev`, and lists the channels, or connections. `list_del_rcu` takes one off the list. Mark the stretch of the worker in which it is unsafe for the remover to test the list.',
        code: `/* the remover */
__srpt_close_all_ch(sport); // starts the worker
while (!srpt_ch_list_empty(sport))
  sleep on sport->ch_releaseQ, 5 s;
kfree(sdev);

/* the worker, for the channel ch */
list_del_rcu(ch);
for (each ioctx of ch) // a buffer
  srpt_free_ioctx(sdev, ioctx);
wake_up(sport->ch_releaseQ);`,
        answer:
          'From just after `list_del_rcu` to the end of `wake_up`. The list is empty there, but every line still uses `sdev`.',
      },
      {
        ask: 'What should the remover wait for instead?',
        answer:
          'Something that becomes true only when the worker has finished with `sdev`. The real fix counts channels in an atomic `refcount`, and subtracts each at the end of its clean-up.',
      },
    ],
  },
});
