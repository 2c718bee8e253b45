import { disassembly } from '#figures';

export default disassembly({
  title: 'The last five instructions, from the Code line',
  run: {
    registers: { rbx: 'rq', rbp: 'the lock' },
    memory: {
      'rq+0x48': { holds: 'next', note: 'queuelist.next' },
      'rq+0x50': { holds: 'prev', note: 'queuelist.prev' },
      'next+0x8': { note: 'next->prev' },
    },
    hues: { rq: 'actor3', next: 'actor4', prev: 'actor5' },
  },
  steps: [
    {
      caption:
        'The lock has just been taken. We name what each register holds, starting with [the request]{actor3} in `rbx`.',
      claim: 'inferred',
    },
    {
      through: 0x3f,
      caption:
        'The first word of the node, [next]{actor4}, goes into `rcx`. So the node is `0x48` bytes into the request.',
      claim: 'derived',
    },
    {
      through: 0x47,
      caption:
        '`lea` works out an address and reads nothing, like `&` in C. Then the lock goes into `rdi`, ready for the unlock.',
    },
    {
      through: 0x4a,
      caption: 'The second word, [prev]{actor5}, goes into `rdx`.',
    },
    {
      through: 0x4e,
      caption:
        '`next->prev = prev` [faults]{fault}. No register has changed since it was loaded, so **the oops printed both words**.',
      claim: 'derived',
    },
  ],
});
