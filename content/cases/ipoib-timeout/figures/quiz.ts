import { quiz } from '#figures';

export default quiz({
  questions: {
    'which-pointer': {
      ask: 'Here is a crash that you have not seen. Which pointer is bad?',
      exercise: `Arg1: 00000018, memory referenced
eax=85a1c2d0 edx=00000000 esi=85b07e40
mov  eax,dword ptr [edx+0x18]

source: n = dev->queue->length;
offsets: queue 0x40, length 0x18`,
      options: {
        queue: {
          text: '`dev->queue`',
          right: true,
          why: '`edx` + `0x18` is the bad address, so `edx` is the pointer, and it is null. The constant is the offset of `length`.',
        },
        dev: {
          text: '`dev`',
          why: 'A null `dev` would fault while reading `queue`, at address `0x40`.',
        },
        length: {
          text: '`dev->queue->length`',
          why: 'That is the field being read. The processor never got its value.',
        },
      },
    },
    'other-value': {
      ask: 'Suppose that the same instruction, `call dword ptr [ecx+0x150]`, crashes on another day with `Arg1: 00000154`. What was in `ecx`?',
      options: {
        zero: {
          text: '`0x000`',
          why: 'Small addresses do suggest a null, but do the sum. A null would fault at exactly `0x150`.',
        },
        whole: {
          text: '`0x154`',
          why: '`Arg1` is the address after the constant has been added. Take `0x150` off again.',
        },
        four: {
          text: '`0x004`',
          right: true,
          why: '`0x154` − `0x150` = 4. That is no table, yet it would get past a test for null.',
        },
      },
    },
    'force-it': {
      ask: 'You want a test that brings this crash back. What should it do?',
      options: {
        load: {
          text: 'Send many requests, and answer them all',
          why: 'Load helps when the order of events matters. Here each answer leads to the success branch, however many there are.',
        },
        silence: {
          text: 'Switch OpenSM off, then send one request',
          right: true,
          why: 'The retries run out, and the callback has a failure to log. In our model, that crashes every time.',
        },
        slow: {
          text: 'Delay each answer until the first retry',
          why: 'The access layer retries without telling the driver. The callback would still hear of a success.',
        },
      },
    },
    'no-warning': {
      ask: 'If the context really was an `ats_reg_t`, why did nothing object when the callback stored it in `p_adapter`?',
      options: {
        untyped: {
          text: 'A `void *` converts to any struct pointer',
          right: true,
          why: 'The type was lost when the pointer became a context. C takes your word for it on the way back, and the line only copies an address.',
        },
        first: {
          text: 'The `ats_reg_t` holds a pointer to the adapter',
          why: 'It does, but C never follows a pointer for you. The callback still has the address of the `ats_reg_t`.',
        },
        dpc: {
          text: 'Windows skips its type checks in a DPC',
          why: 'There are none to skip. Compiled C keeps only addresses and offsets, wherever it runs.',
        },
      },
    },
  },
});
