import { disassembly } from '#figures';

export default disassembly({
  title: 'From the first instruction to the fault',
  run: {
    registers: {
      rsi: 'wc',
      rbx: "caller's rbx",
      rbp: "caller's rbp",
      r12: "caller's r12",
      r13: "caller's r13",
      r14: "caller's r14",
      r15: "caller's r15",
    },
    memory: {
      wc: { holds: 'req', note: 'wc->wr_id' },
      'req+0x10': { holds: 'q', note: 'req->mad_queue' },
      'q+0x20': { note: 'q->qp_info' },
    },
    hues: { wc: 'actor2', req: 'actor3', q: 'actor4' },
  },
  steps: [
    {
      caption:
        "We lack the registers' values, so we use names. `rsi` holds the argument [wc]{actor2}, the completion.",
    },
    {
      through: 0x1324,
      caption:
        "`push` saves a caller's register on the stack, freeing it for reuse. `mov` copies left to right: [wc]{actor2} goes into `r14`.",
    },
    {
      through: 0x132d,
      caption:
        'Four more saves, then `sub` leaves three empty words for locals. The oops printed [rsp]{focus}, the top of the stack; the other addresses follow from it.',
      claim: 'derived',
    },
    {
      through: 0x1331,
      caption:
        "Brackets follow a pointer, like `*` in C. The first field of [wc]{actor2} is `wr_id`: the request's address, [req]{actor3}. This read works.",
      claim: 'derived',
    },
    {
      through: 0x1334,
      caption:
        "A number before the brackets is a field's offset. At `0x10` in [the request]{actor3} is the pointer `mad_queue`. Call its value [q]{actor4}. This read works too.",
      claim: 'derived',
    },
    {
      through: 0x133b,
      caption:
        'A copy, then `lea`, which is like `&` in C: it works out an address but reads nothing. Nothing has followed [q]{actor4} yet.',
    },
    {
      through: 0x133f,
      caption:
        'The first read through [q]{actor4} [faults]{fault}. So `mad_queue` **held a bad pointer**.',
      claim: 'derived',
    },
  ],
});
