import { dump } from '#figures';

export default dump({
  title: 'The whole of the evidence',
  notes: [
    {
      field: 'rxe_task.c:249',
      gloss: 'warning 1: the check that fired',
      explanation:
        'The file and line of the check. The warning does not say what was tested, so you must look the line up. After it come the function, the offset into it and its size.',
      fault: true,
    },
    {
      field: '...',
      gloss: "the reporter's cut",
      explanation:
        'The kernel does not print this. Each one marks text that was left out, such as the rest of the trace. The `libsha1` row is the tail of a list of loaded drivers, and does not matter.',
    },
    {
      field: 'Comm: swapper/0',
      gloss: 'processor 0 was idle',
      explanation:
        '`Comm` names the thread that was on the processor. `swapper/0` is the idle thread, which processor 0 runs when it has no other. It has nothing to do with swapping.',
    },
    {
      field: 'G         C',
      gloss: 'no letter W, so no earlier warning',
      explanation:
        'The letters record what has happened since boot. `G` means no proprietary driver, and `C` that some unfinished one was loaded. Any earlier warning would have added a `W`, so this one really is the first.',
      claim: 'inferred',
    },
    {
      field: 'Raspberry Pi 4',
      gloss: 'an arm64 machine',
      explanation: 'A small computer with four 64-bit Arm processors, numbered 0 to 3.',
    },
    {
      field: '(P)',
      gloss: 'the very place of the warning',
      explanation:
        'On arm64, this marks the instruction at which the processor was stopped. The rows below it are return addresses.',
    },
    {
      field: '[rdma_rxe]',
      line: 'retransmit_timer',
      gloss: 'this code is in our driver',
      explanation: 'Brackets name the loaded driver that a function belongs to.',
    },
    {
      field: 'rxe_task.c:38',
      gloss: 'warning 2: same function, new line',
      explanation:
        'Line 38 is in a helper, `__reserve_if_idle`. The compiler copied it into `rxe_sched_task`, so its name is not printed. That is called inlining.',
      claim: 'source',
    },
    {
      field: 'rxe_task.c:111',
      gloss: 'warning 3: in a background job',
      explanation: 'Its trace is cut, but the heading still gives the function: `do_work`.',
    },
    {
      field: 'kworker/u17:4/93400',
      line: 'do_work',
      gloss: 'a worker, on processor 3',
      explanation:
        'A `kworker` is a kernel thread that runs queued jobs. The last number is its id, and warning 4 has the same one.',
    },
    {
      field: 'underflow; use-after-free.',
      gloss: 'warning 4: a count went under 0',
      explanation:
        'This is fixed text for a reference count that goes under zero. Linux has not looked at whether any memory was freed.',
      claim: 'source',
    },
  ],
});
