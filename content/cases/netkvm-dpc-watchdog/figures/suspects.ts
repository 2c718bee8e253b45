import { suspects } from '#figures';

export default suspects({
  question: 'On machine B, who holds the lock that processor 2 wants?',
  suspects: {
    busy: {
      name: 'Everyone in turn. Heavy traffic keeps it busy.',
      for: 'Machine A’s watchdog says only that a DPC was slow, and every send needs this lock.',
      against:
        'A busy lock has a holder that is working. On machine B, all four processors are spinning.',
      claim: 'reported',
      verdict: 'ruled out',
    },
    asleep: {
      name: 'A thread that is not running on any processor.',
      for: 'None of the four stacks shows anyone at work, and a sleeping thread would not be printed.',
      against:
        'The holder of a spin lock may not sleep, and Windows does not switch threads on its processor.',
      claim: 'source',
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
        'Nothing printed for processor 2 shows a hand-back under way, and another processor’s stack does show one.',
      claim: 'inferred',
      verdict: 'possible',
    },
    waiter: {
      name: 'One of the three that wait at line 196.',
      for: 'Machine C shows that a processor can be spinning while, far down its stack, it has yet to reach line 610.',
      against: 'Our excerpt of machine B has no row that proves it. That row is from machine C.',
      claim: 'inferred',
      verdict: 'favoured',
    },
  },
});
