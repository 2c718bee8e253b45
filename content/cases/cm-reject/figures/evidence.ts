import { dump } from '#figures';

export default dump({
  title: 'The top four rows of the stack',
  excerpts: [{ from: 'ChildEBP', to: '__rej_handler' }],
  notes: [
    {
      field: 'ChildEBP RetAddr',
      gloss: 'frame, and way back',
      explanation:
        'Where this frame lies on the stack, and the address in its caller that it will return to.',
    },
    {
      field: 'Args to Child',
      gloss: 'always three words, needed or not',
      explanation:
        'The first three words where the arguments of the function on that row would be. `DbgBreakPoint` takes none, and still shows three.',
    },
    {
      field: 'nt!DbgBreakPoint',
      gloss: 'a deliberate stop',
      explanation:
        'It hands the machine to the debugger. Before the `!` is the module: `nt` is the kernel, the core of Windows. A suffix such as `+0xba` counts bytes into a function.',
    },
    {
      field: 'bac09d60 bac09d30',
      gloss: 'test and file',
      explanation:
        'The first two arguments of `RtlAssert` point to the text of the failed test and to the file name. The report prints neither string.',
    },
    {
      field: '00000373',
      gloss: 'line, in hex',
      explanation:
        'The third argument of `RtlAssert`. Turn it into decimal, and look one row down.',
    },
    {
      field: '00000000',
      line: '__process_rej',
      gloss: 'the connection',
      explanation:
        'The first argument, `p_cep`, should point to the connection that is being rejected. It is null.',
      fault: true,
    },
    {
      field: '8941e7d0',
      line: '__process_rej',
      gloss: 'the message',
      explanation:
        'The second argument, `p_mad`, is a believable address. It turns up again in the row below.',
    },
    {
      field: '@ 883',
      gloss: 'line, in decimal',
      explanation:
        'Where `__process_rej` had got to in its source file when it called `RtlAssert`.',
      claim: 'derived',
    },
  ],
});
