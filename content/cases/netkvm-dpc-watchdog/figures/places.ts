import { dump } from '#figures';

export default dump({
  title: 'Machine B: the two places',
  brief: true,
  excerpts: [
    { from: '1kv 123' },
    { from: 'DoWithTXLock' },
    { from: 'by elimination' },
    { from: '@ 586' },
  ],
  notes: [
    {
      field: '1kv 123',
      gloss: 'processor 1’s stack',
      explanation:
        'The first digit picks the processor. The last number allows plenty of frames, so that a deep stack is not cut short.',
      claim: 'source',
    },
    {
      field: '@ 196',
      gloss: 'as on processors 0 and 3',
      explanation:
        'This copy of `DoWithTXLock` is inlined. The one that `DoPendingTasks` calls has its own frame on machine A, so we place this one in `NBLMappingDone`.',
      claim: 'inferred',
    },
    {
      field: '@ 586',
      gloss: 'processor 2, in machine A’s lambda',
      explanation: 'Machine A was in this lambda too, at the same offset, `+0x6a`.',
      claim: 'reported',
    },
  ],
});
