import { marking } from '#figures';

// Every request that timed out, but the last.
const EARLIER = [
  '014ce5a0',
  '6fee212f',
  '33b83d1a',
  '37ec6849',
  'dbfc931b',
  '8168b370',
  'fcc0dcc9',
  '842cf49f',
  'bec575ea',
  'ce4352d7',
  '718abe8f',
  '5f30f6d1',
  '00a51376',
  'a133f2dd',
];

export default marking({
  title: 'The whole log, as posted',
  ask: 'Scroll to the end, and mark the lines that you would need to find this bug. There are six things to find.',
  matter: {
    overdue: {
      lines: ['8e27f277 timed out'],
      why: 'What the driver was doing just before: giving up on a disk request.',
    },
    fault: {
      lines: ['BUG: kernel NULL', '#PF:'],
      why: 'What went wrong: a write to address 8.',
    },
    job: {
      lines: ['Workqueue:', 'Comm:'],
      why: 'Who was running: a worker, whose job is named after `Workqueue`.',
    },
    place: {
      lines: ['RIP:', 'Code:'],
      why: 'Where it happened, and the machine code around that place. Both are printed twice.',
    },
    registers: {
      lines: ['RAX:', 'RDX:'],
      why: 'The values that this code was working on. They are easy to skip, and they decide the case.',
    },
    caller: {
      lines: ['blk_mq_handle_expired'],
      why: 'The first row of the trace with no `?`: the real caller.',
    },
  },
  noise: {
    earlier: {
      lines: EARLIER,
      why: 'Fourteen earlier timeouts, none of which crashed. Notice them, and keep only the last line before the oops.',
    },
    errors: {
      lines: ['timeout error'],
      why: 'These stop after ten, which looks like a clue. But Linux prints at most ten of this message in five seconds.',
      claim: 'source',
    },
    unconfirmed: {
      lines: [' ? '],
      why: 'Code addresses that were lying on the stack. None is a confirmed caller.',
    },
    machine: {
      lines: ['Hardware name', 'PGD 0', 'FS: ', 'CS: '],
      why: 'The machine and its set-up, which seldom matter for a null pointer.',
    },
  },
});
