import { teaching } from '#figures';

export default teaching({
  objectives: [
    "check a bad address against the faulting instruction's register and constant;",
    'name the pointer and the field in C that this register and constant stand for;',
    'read a stack from the bottom up, and say what set the code running;',
    'tell the trigger of a crash from its bug.',
  ],
  assumes:
    'Learners need C structs, function pointers and addition in hex. They need never have seen a dump.',
  plan: [
    {
      minutes: 3,
      title: 'Set the scene',
      figures: ['scene'],
      notes:
        "Ask how one machine's crash could bring down another. Write the guesses up, and judge none of them yet.",
    },
    {
      minutes: 10,
      title: 'Do the sum',
      figures: ['evidence'],
      notes:
        'Hand out the worksheet, and give pairs six minutes for questions 1 to 3. Most of the dump is noise, so let them hunt. Then go to the three red fields on the slides, and do the addition on the board.',
    },
    {
      minutes: 7,
      title: 'Unwind',
      figures: ['stack'],
      notes:
        'Step through the stack. Before each hop, have someone call out the next saved EBP. At the bottom, ask what started it all. Pairs answer question 4.',
    },
    {
      minutes: 7,
      title: 'Vote on the suspects',
      figures: ['suspects', 'cast'],
      notes:
        'Show the sketch. Pairs answer question 5, then vote. On the slide of verdicts, ask which value in the dump rules out an unset pointer. Then trace the wrong cast on its one slide.',
    },
    {
      minutes: 4,
      title: 'Find the trigger',
      figures: ['trigger'],
      notes:
        'Ask why the driver ever worked. Step through the failing run. In the browser, switch to the healthy one, and have the room name the branch that differs.',
    },
    {
      minutes: 9,
      title: 'Crash it, then fix it',
      figures: ['play'],
      notes:
        'Pairs cause the crash in the browser. Give each pair a fix from the slide, and have them predict its result before they try every order. The next slide shows how they fare: only one passes.',
    },
    {
      minutes: 5,
      title: 'Close',
      figures: ['quiz'],
      notes:
        'Show the fix and the verdict. Say plainly that the cause was never proved, and discuss what would prove it. Do the first quiz question together, and leave the rest as homework.',
    },
  ],
  discussion: [
    {
      ask: 'The faulting instruction is a `call`. Why is the function that it calls not on the stack?',
      answer:
        'It was never reached. The processor must first read the target from `ecx + 0x150`, and that read faulted. `Arg1` is the address of the table entry, and `Arg4` is still inside the callback.',
    },
    {
      ask: 'Is the timeout the bug?',
      answer:
        'No, it is the trigger. Any request can go unanswered, and the callback has a branch for that. The bug is the bad pointer, which in our story is wrong on every run but followed only in that branch. The later callback uses the adapter on success too, which is the best argument against that story.',
    },
    {
      ask: 'A wrong cast and a freed adapter would leave the same dump. What would tell them apart?',
      answer:
        'The heap block that the context points to, which `!pool` describes. A live block too small for an adapter means the wrong type. A free block means a freed adapter. Nobody reported running it, so the fix has to cover both.',
    },
    {
      ask: 'Which test would have found this before a cluster did?',
      answer:
        'One that switches OpenSM off, with logging on, so that the failure branch runs. Ask learners which error branch in their own code has never run.',
    },
  ],
  wrongTurns: [
    {
      turn: '"The bugcheck\'s name says IRQL, so the IRQL is wrong."',
      reply:
        'Level 2 is normal for a DPC. It only explains why the fault got this code. The address would be bad at any level.',
    },
    {
      turn: '"It is a null pointer."',
      reply:
        'Ask them to read out `ecx`. A null `p_ifc` would have faulted at `0x150`, and a test for null would let `0x1a140007` through.',
    },
    {
      turn: '"The dying machine sent a bad packet."',
      reply:
        'Ask which frame receives it. The stack starts at a timer, and the status was a timeout.',
    },
    {
      turn: '"The result says DAPL, so it is not ours."',
      reply:
        'The reporter thought so too. But that is the standard name of the address service, and the later `ipoib` puts it on all its own requests.',
    },
    {
      turn: '"Delete the log line."',
      reply:
        'Let them try it in the playground. The pointer is as bad as before, and the next line to use it fails.',
    },
  ],
  worksheet: {
    brief:
      'Two machines on a cluster crash, one after the other. The first ran OpenSM, the subnet manager, with which the others register their addresses. This is what the debugger printed for the second, with its long lines broken by the mail.',
    exhibits: [{ title: 'The dump, as it was posted' }],
    tasks: [
      {
        ask: 'Which address could not be reached? Was it a read or a write, and in which function?',
        answer:
          '`0x1a140157` (`Arg1`). It was a read, since `Arg3` is 0. The function is `__ipoib_ats_reg_cb`, in the driver `ipoib`.',
      },
      {
        ask: 'Find the instruction that faulted. Show by a sum how it arrived at that address.',
        answer:
          'It is `call dword ptr [ecx+0x150]`. `ecx` is `0x1a140007`, and `0x1a140007 + 0x150 = 0x1a140157`. So the fault came in reading which function to call.',
      },
      {
        ask: 'Give two reasons why the register in your sum cannot point to a struct in kernel memory.',
        answer:
          'It is odd, while a table of pointers starts at a multiple of four. And it is far below `0x80000000`, where kernel memory normally starts on 32-bit Windows.',
      },
      {
        ask: 'Read the stack from the bottom up. What set this code running? Quote the names that tell you.',
        answer:
          'A timer: `__timer_callback` and `__send_timer_cb`. `__check_send_queue` and `sa_req_send_comp_cb` then deal with a message that was sent. No frame receives one, which points to a request that got no answer.',
      },
      {
        ask: 'Here is the faulting line in outline. Which pointer is the register, and what is the constant? Give two ways in which that pointer could have gone bad.',
        code: '// svc_context is a void *\np_adapter = p_reg_svc_rec->svc_context;\nlog(p_adapter->p_ifc->get_err_str(…));',
        answer:
          'We infer that `ecx` is `p_adapter->p_ifc`, and `0x150` the offset of `get_err_str`. Either `p_adapter` points to some other kind of struct, which we favour, or the adapter was freed during the wait. Accept an overwritten adapter too. The cause was never proved.',
      },
    ],
  },
});
