import { gdb } from '#figures';

export default gdb({
  questions: {
    socket: {
      ask: 'The cable job notes a socket’s number in `moved_socket` before it asks for power. Which socket did it note?',
      hints: [
        'gdb starts in a sleeping task, inside the scheduler. A backtrace shows which frames are our driver’s.',
        'Each of our frames has a variable `gpu`, which points at the one GPU.',
      ],
      commands: ['backtrace', ['frame {}', /^#(\d+) .* at driver\.c/m], 'print gpu->moved_socket'],
      answer: /= (\d+)/,
      why: 'So the cable job had begun, and had heard from the hardware, before it fell asleep. A flush must wait for a job that has begun.',
    },
    flushed: {
      ask: 'The report shows that the suspend is flushing a job, but not which. At what address is that job?',
      hints: [
        'Type `report`, and find the task that runs `gpu_suspend_work`. Its number follows the last colon of its name.',
        'Go there with `lab-task` and that number. A backtrace shows the argument of `flush_work`.',
      ],
      commands: [
        'report',
        ['lab-task {}', /:(\d+) blocked for(?:(?!blocked for)[^])*events gpu_suspend_work/],
        'backtrace',
      ],
      answer: / flush_work \(work=(0x\w+)/,
      why: 'In the cable job’s own backtrace, `gpu_cable_work` has the same address as its `work`. The rescan has another, so nothing waits for it.',
    },
  },
});
