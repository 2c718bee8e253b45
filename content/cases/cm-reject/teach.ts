import { teaching } from '#figures';
import { code } from './sketch.ts';

export default teaching({
  objectives: [
    "read a function's arguments off its row of an x86 stack;",
    'group a long stack into a few layers;',
    'follow a bad argument down to the first caller that was not handed it;',
    'trace every path through a `goto` clean-up, and judge a fix by all of them.',
  ],
  assumes: 'Learners need C with `goto`, and should know what a lock is for.',
  plan: [
    {
      minutes: 3,
      title: 'Set the scene',
      figures: ['scene'],
      notes:
        'Ask what keeps running while a debugger holds one machine still. Leave the question open.',
    },
    {
      minutes: 9,
      title: 'Read the arguments',
      figures: ['evidence'],
      notes:
        'Hand out the worksheet, with question 4 folded under, and give pairs six minutes for questions 1 to 3. Then show the marked rows. Use `0x373` and line 883 to settle whose arguments a row shows.',
    },
    {
      minutes: 6,
      title: 'Find where the null begins',
      figures: ['stack'],
      notes:
        'Step through the stack. At each row, ask "was this function handed the null?" Stop at the first no. Then follow the message, `8941e7d0`, down through the layers.',
    },
    {
      minutes: 10,
      title: 'Be the processor',
      figures: ['suspects', 'flow'],
      notes:
        'Show the sketch, and take the vote before pairs trace it in question 4. Then show the verdicts, and the slide of where the handler ends up. To run it line by line, use the browser: stop on `AL_EXIT`, and ask which line comes next.',
    },
    {
      minutes: 4,
      title: 'Bring back the pause',
      figures: ['trigger'],
      notes:
        'Step through the long pause. Say that this story is inferred: the report does not tell us who sent the reject. The other two runs, and the handle that shortens the pause, are in the browser.',
    },
    {
      minutes: 9,
      title: 'Choose a repair',
      figures: ['play'],
      notes:
        'Pairs write their own fix in question 5. Show the fixes on offer and take a vote, then show how they fare. In the browser, have someone try the null test before the call, and show the room the run that breaks it.',
    },
    {
      minutes: 4,
      title: 'Close',
      figures: ['quiz'],
      notes:
        'Show the fix and the verdict, and pick one discussion question. Have someone state the habit: blame the frame where the bad value first appears. Do the first quiz question together.',
    },
  ],
  discussion: [
    {
      ask: 'The assertion is in `__process_rej`. Why not fix it there?',
      answer:
        'That function only noticed the null. If it returned early, the handler would still go on to release a lock that it no longer holds. The mistake is in the caller, so the repair is too.',
    },
    {
      ask: 'Why can the stack not show which branch the handler took?',
      answer:
        'It holds only the calls that are still open. The look-up, the unlock and the giving back have all returned, and a `goto` leaves no frame. You need the code, and must run it in your head.',
    },
    {
      ask: 'It took a pause to cause this crash. Does that make it a race?',
      answer:
        'No. One processor is enough, and the handler fails every time that a reject matches nothing. Timing only decides whether such a reject arrives, so a test could simply send one.',
    },
    {
      ask: 'Which part of the story is certain, and which is not?',
      answer:
        'The null argument is in the stack, the quoted clean-up has no `return`, and the later driver has one. Which machine crashed, who sent the reject and why are all unknown. A bug can be found and fixed with its trigger unproved.',
    },
  ],
  wrongTurns: [
    {
      turn: '"The top row is the crash."',
      reply:
        '`DbgBreakPoint` and `RtlAssert` are only the alarm. Start at the first row below them.',
    },
    {
      turn: '"`Args to Child` are the arguments of the row above."',
      reply:
        "Have them convert `0x373`. It is the line number that `RtlAssert` was given, and it stands on `RtlAssert`'s own row.",
    },
    {
      turn: '"Every function here has three arguments."',
      reply:
        'The debugger prints three words whatever the function takes. In the later source the handler has one parameter, so its other two words mean nothing.',
    },
    {
      turn: '"Another processor cleared the pointer after the test."',
      reply:
        '`p_cep` is a local variable. Had the connection been destroyed, `p_cep` would still hold its old address.',
    },
    {
      turn: '"`AL_EXIT()` returns."',
      reply: 'It only writes to a log. Ask what else in their own code they trust by its name.',
    },
  ],
  worksheet: {
    brief:
      "A machine is held in a debugger during a test of network connections. When it is let go, a driver fails one of its own checks. Each row below is one call, newest first: the frame's address, a return address, three words from the stack, and the function. `rej` is short for reject, a message from another machine.",
    exhibits: [{ title: 'The stack' }],
    tasks: [
      {
        ask: 'The third argument of `RtlAssert` is a line number. Find it, and turn it into decimal. Which function failed its check?',
        answer:
          '`0x373` is 883, and the row of `__process_rej` ends in `@ 883`. This also shows that the words on a row belong to the function on that same row.',
      },
      {
        ask: 'The function that failed takes a connection and a message. What was it given? On which other rows does the same message appear?',
        answer:
          'A null connection, `00000000`, and the message `8941e7d0`. The message is also on the rows of `__rej_handler`, `__mad_svc_recv_done`, `mad_disp_recv_done` and `process_mad_recv`.',
      },
      {
        ask: 'Bracket the rows by driver, and read them from the bottom up. Where did the message come from? In which function would you look for the bug?',
        answer:
          "From the bottom: two rows of `nt`, four of `mthca`, nine of `ibal` and two of `nt`. `mthca` is the card's driver, so the message came from the network. Look in `__rej_handler`: it was handed no null, yet passed one on.",
      },
      {
        ask: 'Suppose that `look_up` finds no connection for the message, `p_mad`, and returns null. Number the lines of this handler in the order in which they run. `ib_put_mad` gives the message back, and `AL_EXIT` writes a line to a log. What goes wrong?',
        code: code.trim(),
        answer:
          'After the jump come `unlock`, `ib_put_mad` and `AL_EXIT`, and then `__process_rej` and `unlock` again. So `__process_rej` gets a null connection and a message that has been given back, with no lock held. If it returned, the lock would be released twice.',
      },
      {
        ask: 'Repair the handler with one line. Check your repair against every way into the clean-up.',
        answer:
          'Put `return;` after `AL_EXIT();`. There are three ways in: no ID, no connection and the wrong sender. A test for null before the call misses the third, where `p_cep` is not null.',
      },
    ],
  },
});
