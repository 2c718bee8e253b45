import { gdb } from '#figures';

export default gdb({
  questions: {
    destroyer: {
      ask: 'The warning shows only the timer. At which line of `driver.c` is the other processor?',
      hints: [
        'gdb calls each processor a thread. List the threads: a star marks the one that you are in.',
        'Go to the other thread, and look in its backtrace for a frame of our driver.',
      ],
      commands: ['info threads', ['thread {}', /^ +(\d+) /m], 'backtrace'],
      answer: /spin_lock_bh .*\n.*queue_destroy .* at driver\.c:(\d+)/,
      why: 'The destroyer is past its wait, so the count had reached zero. It needs the timer’s lock before it can clear `valid`. This is the party that the log left out.',
    },
    count: {
      ask: 'The timer added one to a count of zero. What does the queue’s `refs` hold now?',
      hints: [
        'A backtrace shows which frames are our driver’s.',
        'Go to the frame of `queue_schedule`, where the queue is `q`.',
      ],
      commands: ['backtrace', ['frame {}', /^#(\d+) .*queue_schedule/m], 'print q->refs'],
      answer: /counter = (-\d+)/,
      why: 'It is not 1. Linux has pinned the count at a large negative number, so that no later put can release the queue a second time.',
    },
  },
});
