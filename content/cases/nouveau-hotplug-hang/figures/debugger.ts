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
      answer: /= ([1-9]\d*)/,
      why: 'So the cable job had begun, and had heard from the hardware, before it fell asleep. A flush must wait for a job that has begun.',
    },
    flushed: {
      ask: 'The report shows that the suspend is flushing a job, but not which. At what address is that job?',
      hints: [
        'Type `lab-task`, and find the task that sleeps in `gpu_suspend_work`.',
        'Go there with `lab-task` and its number. A backtrace shows the argument of `flush_work`.',
      ],
      commands: ['lab-task', ['lab-task {}', /^(\d+) .* gpu_suspend_work/m], 'backtrace'],
      answer: / flush_work \(work=(0x\w+)/,
      why: 'In the cable job’s own backtrace, `gpu_cable_work` has the same address as its `work`. The rescan has another, so nothing waits for it.',
    },
  },
});
