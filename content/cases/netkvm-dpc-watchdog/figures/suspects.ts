import { suspects } from '#figures';

export default suspects({
  question: 'On machine B, processor 2 wants `m_CompletionLock`. Who holds it?',
  suspects: {
    busy: {
      name: 'Everyone in turn. Heavy traffic keeps it busy.',
      for: 'Machine A’s watchdog says only that a DPC was slow, and every send needs this lock.',
      against:
        'A busy lock has a holder that is working. On machine B, all four processors are spinning.',
      claim: 'reported',
      verdict: 'ruled out',
    },
    leaked: {
      name: 'Nobody. Some path returned without unlocking it.',
      for: 'It is taken inside a lambda and released outside, which is easy to get wrong.',
      against:
        'Only line 586 takes `m_CompletionLock`, and no path from there returns before line 610 releases it.',
      claim: 'source',
      verdict: 'ruled out',
    },
    itself: {
      name: 'Processor 2 itself.',
      for: 'A spin lock blocks even its own holder, and our excerpt lacks the bottom of that stack.',
      against:
        'Our rows of processor 2 show no send completing, which a hand-back would cause. Processor 0’s do.',
      claim: 'inferred',
      verdict: 'possible',
    },
    others: {
      name: 'Processor 1 or 3.',
      for: 'A waiter can be a holder, and we have only the top of their stacks.',
      against: 'Nothing in those few rows points to a hand-back.',
      claim: 'inferred',
      verdict: 'possible',
    },
    zero: {
      name: 'Processor 0.',
      for: 'Its stack shows a send completing. On machine C, that happens above a hand-back, and a frame that holds this lock.',
      against:
        'Our excerpt of machine B shows neither the hand-back nor that frame. Both are from machine C.',
      claim: 'inferred',
      verdict: 'favoured',
    },
  },
});
