import { disassembly } from '#figures';

export default disassembly({
  title: 'The same five instructions, run forwards',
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
      through: 0x3f,
      caption:
        'Rows now count from the start of the function, as `RIP` does. The first loads [next]{actor4} from [the request]{actor3}.',
      claim: 'inferred',
    },
    {
      through: 0x4a,
      caption:
        "`rax` gets the node's address, and `rdx` gets [prev]{actor5}. In the oops **they are equal**. `rdi` is made ready for the unlock.",
      claim: 'inferred',
    },
    {
      through: 0x4e,
      caption:
        '`next->prev = prev` [faults]{fault}. No register has changed since it was loaded, so **the oops printed both words**.',
      claim: 'derived',
    },
  ],
});
