import { gdb } from '#figures';

export default gdb({
  questions: {
    sector: {
      ask: 'An oops shows a request’s address, but not its fields. What is the `sector` of the request that the worker is unlinking?',
      hints: [
        'gdb has stopped inside the kernel’s list code. A backtrace shows which frames are our driver’s.',
        'Go to the frame of `request_time_out`. The request is `rq`, and a star follows a pointer.',
      ],
      commands: ['backtrace', ['frame {}', /^#(\d+) .*request_time_out/m], 'print *rq'],
      answer: /state = IN_FLIGHT,[^]*sector = (\d+)/,
      why: 'The same answer shows `state`, which our verdict left unknown. Here it is `IN_FLIGHT`, so the poller had not ended its batch. And `node.next` shares one word with `batch_next`, which is NULL.',
    },
    batch: {
      ask: 'The poller is in no frame of the oops, but it is on the other processor. What address does its variable `batch` hold?',
      hints: [
        'gdb calls each processor a thread. List the threads: a star marks the one that you are in.',
        'Go to the other thread, and then to its frame of `disk_poll`.',
      ],
      commands: [
        'info threads',
        ['thread {}', /^ +(\d+) /m],
        'backtrace',
        ['frame {}', /^#(\d+) .*disk_poll/m],
        'print batch',
      ],
      answer: /(0x\w+)/,
      why: 'That is the worker’s `rq`. Both processors hold the same request, which the registers could only suggest.',
    },
  },
});
