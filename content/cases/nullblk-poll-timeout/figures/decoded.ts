import { dump } from '#figures';

export default dump({
  title: 'From decodecode, with narrower spacing',
  file: 'decoded.txt',
  excerpts: [{ from: 'Code:' }, { from: '0x48(%rbx),%rcx', to: 'trapping instruction' }],
  notes: [
    {
      field: '<48> 89 51 08',
      gloss: 'these bytes become the last row',
      explanation:
        'The line may start in the middle of an instruction, so distrust the first few rows that you get. We show the five that end at the fault.',
    },
    {
      field: '0x48(%rbx),%rcx',
      gloss: 'next = node->next',
      explanation: 'This is the last row before the fault that changes `rcx`.',
      claim: 'derived',
    },
    {
      field: '0x48(%rbx),%rax',
      gloss: 'node = &rq->queuelist',
      explanation: '`lea` works out an address and reads nothing, like `&` in C.',
      claim: 'derived',
    },
    {
      field: '0x50(%rbx),%rdx',
      gloss: 'prev = node->prev',
      explanation: 'It reads the word that comes after `next`.',
      claim: 'derived',
    },
    {
      field: '%rdx,0x8(%rcx)',
      gloss: 'next->prev = prev',
      explanation:
        'Start here. `mov` copies from left to right, and `0x8(%rcx)` is the memory at `rcx + 8`. So this writes `rdx` there.',
      claim: 'derived',
      fault: true,
    },
  ],
});
