import { teaching } from '#figures';

export default teaching({
  objectives: [
    'rejoin a dump whose lines and numbers a mail has broken;',
    'work out the size of an x64 frame by subtraction;',
    'explain why the four words on an x64 row are not arguments;',
    'list what an error path undoes, and ask whether each of those things happened.',
  ],
  assumes:
    'Learners need subtraction in hex, and should know how an item is unlinked from a doubly linked list.',
  plan: [
    {
      minutes: 3,
      title: 'Set the scene',
      figures: ['scene'],
      notes:
        'A client says no to a port, and the machine crashes. Ask what code runs after a refusal, and how often such code gets tested.',
    },
    {
      minutes: 9,
      title: 'Repair the dump',
      figures: ['evidence', 'row'],
      notes:
        'Hand out the worksheet, and give pairs six minutes for questions 1 and 2. If they stall, tell them that every address has 16 digits. The slides mark the fields, and their notes explain each. Rejoin the first row together before you show it.',
    },
    {
      minutes: 7,
      title: 'Subtract',
      figures: ['stack'],
      notes:
        'Pairs answer questions 3 and 4, then check their sizes as you step through the stack. Ask who is missing from it.',
    },
    {
      minutes: 8,
      title: 'Vote on the suspects',
      figures: ['suspects', 'memory'],
      notes:
        'Show the first sketch. Pairs answer question 5, then vote before you show the verdicts. The map is one slide: ask why the links of context 2 are zero. It is a prediction, since the mail shows no memory.',
    },
    {
      minutes: 5,
      title: 'Weigh the two stories',
      figures: ['trigger'],
      notes:
        'Step through our story, the repeated GUID. Then show the rival, a race, in the browser. List on the board what each one needs in order to happen.',
    },
    {
      minutes: 9,
      title: 'Fix it without a leak',
      figures: ['play'],
      notes:
        'In the browser, pairs find the two answers that crash the worker. Take a vote on the slide of fixes, then show how they fare. Ask why unlinking only a context with links leaks, and then show the fix.',
    },
    {
      minutes: 4,
      title: 'Close',
      figures: ['quiz'],
      notes:
        'Show the verdict: the cause was never proved, but one field of the item would settle it. Take one discussion question, and do the first quiz question together.',
    },
  ],
  discussion: [
    {
      ask: 'The fault is in the map library. Why do we not suspect the library?',
      answer:
        'It unlinks whatever it is given, and relies on the item being in the map. The stack says where a bad value was used. This context was made only moments earlier, so look first at the code that made it.',
    },
    {
      ask: 'Both stories end under the same nine frames in our model. Why favour the repeated GUID?',
      answer:
        'It needs no timing, and the later source tests for it. The race needs a stall of over 100 seconds, which nobody reported. But only the race explains why the map seemed damaged, so it stays possible.',
    },
    {
      ask: 'Skipping the unlink when a link is null stops the crash. What is wrong with it?',
      answer:
        'The context is still outside the map. If the client accepts it, nothing will ever find it to free it. The crash has become a leak, so fix the insert, where the code and the map first disagree.',
    },
    {
      ask: 'The fix for the race waits with no time limit. Is a hang better than a crash?',
      answer:
        'Here, yes. A time limit that runs out does not make the worker let go, so what follows frees memory in use. A stuck thread corrupts nothing, and its stack shows what it is waiting for.',
    },
  ],
  wrongTurns: [
    {
      turn: '"The third word, `0x11`, is the third argument."',
      reply:
        'That is an x86 habit. On x64 the first four arguments travel in registers, and optimised code keeps anything or nothing in these slots.',
    },
    {
      turn: '"`E390` is a fifth parameter."',
      reply: 'Have them count digits. The fourth parameter has only 12 before the break.',
    },
    {
      turn: '"The client\'s callback is not on the stack, so it played no part."',
      reply: 'It has returned. Its refusal is the reason that the error path ran.',
    },
    {
      turn: '"Put a lock around the map."',
      reply:
        'Ask which other thread the lock keeps out. In the favoured story, one worker makes both contexts.',
    },
  ],
  worksheet: {
    brief:
      'A worker thread offers each port of a new network card to some clients. One client says no, and the 64-bit Windows machine crashes. The mail that carried this dump broke every long line. A whole stack row has a stack pointer, a return address, four words between colons, and a function.',
    exhibits: [{ title: 'The dump, as it was posted' }],
    tasks: [
      {
        ask: 'Write out the bugcheck code and its four parameters, each in full.',
        answer:
          'The code is `0x7E`. The parameters are `0xFFFFFFFFC0000005`, `0xFFFFFADF98E6D80C`, `0xFFFFFADF9A80E980` and `0xFFFFFADF9A80E390`. The mail split the last one.',
      },
      {
        ask: 'Draw a line between the rows of the stack. How many calls are in progress? Which function faulted, and which called it?',
        answer: 'Nine. `cl_qmap_remove_item` faulted, and `__pnp_notify_user` called it.',
      },
      {
        ask: 'How many bytes of stack does each of the top three frames take? Show your working.',
        answer:
          'Subtract each stack pointer from the next. `0xebd0 - 0xeba0 = 0x30`, `0xec40 - 0xebd0 = 0x70`, and `0xecb0 - 0xec40 = 0x70`. Each size includes 8 bytes of return address.',
      },
      {
        ask: 'Can you tell from these rows which item was being removed? Why, or why not?',
        answer:
          'No. The arguments travelled in registers, and the four words are only their home slots. `.cxr` with the fourth parameter would load the saved registers.',
      },
      {
        ask: 'The marked line faults as it writes through the links of `p_item`. What does it take for granted? How could that be false, and what would you print to find out?',
        code: `p_context = cl_zalloc(size); // zeroed
p_map = &p_reg->context_map;
p_item = &p_context->map_item;
cl_qmap_insert(p_map, guid, p_item);
status = p_reg->pfn_pnp_cb(event); // ask the client
if (status != IB_SUCCESS) {
  cl_qmap_remove_item(p_map, p_item); // faults
  cl_free(p_context);
}`,
        answer:
          "That `p_item` is in the map. If the port's GUID, its key, was there already, the insert left the item out and its links are still null. We favour that story, but it was never proved. Accept also that another thread freed the context during the callback. Print the item: if its parent link, `p_up`, is null, it was never linked in.",
      },
    ],
  },
});
