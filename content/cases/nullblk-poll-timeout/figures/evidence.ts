import { dump } from '#figures';

export default dump({
  title: 'The head and the tail of the oops',
  excerpts: [
    { from: '8e27f277', to: 'RIP:' },
    { from: 'irqs disabled', to: 'preempt_count' },
  ],
  notes: [
    {
      field: '000000008e27f277',
      gloss: 'a request, but not its address',
      explanation:
        'Linux prints a hash in place of a pointer, to keep its addresses secret. So you will find this number in no register.',
      claim: 'source',
    },
    {
      field: '0000000000000008',
      gloss: 'null, plus 8',
      explanation: 'Something used the field at offset 8 of a null pointer.',
      claim: 'derived',
      fault: true,
    },
    {
      field: 'supervisor write',
      gloss: 'the kernel was writing',
      explanation:
        '`#PF` is a page fault, and a supervisor is the kernel. These words spell out the error code on the next line.',
    },
    {
      field: '[#1]',
      gloss: 'the first oops since boot',
      explanation: 'So this is not damage that an earlier oops left behind.',
    },
    {
      field: 'kworker/3:1H',
      line: 'Comm:',
      gloss: 'a worker, on processor 3',
      explanation: 'The benchmark was not the thread that crashed.',
    },
    {
      field: 'blk_mq_timeout_work',
      gloss: 'its job: find overdue requests',
      explanation:
        'The line names the queue, `kblockd`, and then the job. `blk_mq` is the part of Linux that hands requests to disk drivers.',
    },
    {
      field: 'null_timeout_rq',
      gloss: "the driver's timeout handler",
      explanation:
        '`null_` is for the name of the driver. It has nothing to do with null pointers.',
    },
    {
      field: 'irqs disabled',
      gloss: 'true only after the fault',
      explanation:
        'This describes the worker as Linux ended it. At the fault, interrupts were on: `EFLAGS` is `0x10246`, which has the bit `0x200` set.',
      claim: 'derived',
    },
    {
      field: 'preempt_count 1',
      gloss: 'it probably held a spin lock',
      explanation:
        'Each spin lock that a thread holds adds 1 to this count. Other things do too, but the handler takes just one lock.',
      claim: 'inferred',
    },
  ],
});
