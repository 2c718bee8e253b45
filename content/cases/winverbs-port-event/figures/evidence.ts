import { dump } from '#figures';

export default dump({
  title: 'All the debugger output that we have',
  notes: [
    {
      field: '??pEvent',
      gloss: 'print this C expression',
      explanation:
        '`pEvent` points to the event. The `4` in the prompt means that the debugger is on processor 4, so the machine has several.',
    },
    {
      field: '0xfffffa60`01c5baf0',
      gloss: 'where the event lies',
      explanation:
        'The backtick only splits a 64-bit address in half. The later source makes the event a local variable, which puts it in stack memory.',
    },
    {
      field: '0xfffffa80`16f41170',
      line: 'context   ',
      gloss: 'says whom the event is for',
      explanation: "A pointer into one of the receiving driver's own structs. We follow it below.",
    },
    {
      field: 'context_padding',
      gloss: 'the same bytes again',
      explanation:
        'Its offset is `+0x000` too. Two fields at one offset are a union, so this is one value shown twice.',
    },
    {
      field: '16 ( IB_AE_PORT_DOWN )',
      gloss: 'a port went down; 16 is hex',
      explanation:
        'There is no `0x`, but the number is hex. `0x16` is 22, and this name has the value 22 in its enum.',
      claim: 'source',
    },
    {
      field: '0x20206f49',
      gloss: 'an odd value',
      explanation:
        'A field for extra detail from the card. It is too big for a simple code, and does not start with `0xffff` as the two addresses above do.',
    },
    {
      field: "0x2 ''",
      gloss: 'it was port 2',
      explanation:
        'Ports are numbered from 1. The field is one byte, so the debugger also tries to show it as a character, which does not print.',
    },
  ],
});
