import { dump } from '#figures';

export default dump({
  title: 'The head of the oops',
  excerpts: [{ from: '8e27f277', to: 'RIP:' }],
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
  ],
});
