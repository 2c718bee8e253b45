import { gdb } from '#figures';

export default gdb({
  questions: {
    state: {
      ask: 'An oops does not show a request’s `state`, so our verdict left it unknown. What is it here, in the request that the worker is unlinking?',
      hints: [
        'gdb has stopped inside the kernel’s list code. A backtrace shows which frames are our driver’s.',
        'Go to the frame of `request_time_out`. The request is `rq`, and a star follows a pointer.',
      ],
      commands: ['backtrace', ['frame {}', /^#(\d+) .*request_time_out/m], 'print *rq'],
      answer: /state = (IN_FLIGHT)/,
      why: 'In this run the poller had not ended its batch. The same answer shows `node.next` and `batch_next` sharing one word, which is NULL.',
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
