import type { ExamQuestion } from '#figures';

export const turnstile: ExamQuestion = {
  lab: 'turnstile',
  about:
    'This driver opens a gate for the badges that it knows. The card reader lends it a buffer for each swipe.',
  lines: [
    { after: 'refuse:', text: 'hw_recycle(' },
    { after: 'refuse:', text: '}' },
    'gate_admit(gate, badge, swipe)',
    'refuse:',
    'goto refuse',
  ],
  causes: {
    missed: {
      text: 'The search stops early, and misses a badge that is enrolled.',
      why: 'No badge in the list has this serial, so null is the right answer.',
    },
    garbled: {
      text: 'A garbled swipe gets past the check, and so matches no badge.',
      why: '`check` is the complement of `serial`, so the swipe is sound. A stranger is an ordinary event.',
    },
    both: {
      text: 'A swipe that has been turned away is then let in as well.',
      why: '`refused` has already counted this swipe, and yet `gate_admit` is on the stack.',
      right: true,
    },
    reused: {
      text: 'The reader refills a buffer that the driver is still using.',
      why: 'The swipe is whole, and the null pointer is `badge`, which is not kept in the buffer.',
    },
  },
  fixes: {
    guard: {
      text: 'Call `gate_admit` only if `badge` is not null.',
      why: 'The crash goes, but an expired badge is still refused and then let in.',
    },
    stamp: {
      text: 'Return from `badge_stamp` if `badge` is null.',
      why: 'The crash was all that kept the gate shut. Now it opens for any stranger.',
    },
    goto: {
      text: 'Return at once, in place of `goto refuse`.',
      why: 'The reader never gets that buffer back, and an expired badge is still let in.',
    },
    leave: {
      text: 'Return after the last call of `hw_recycle`.',
      why: 'Both ways of being refused end there, with the buffer given back once.',
      right: true,
    },
  },
  why: 'The block that refuses a swipe has no `return`, so it runs on into `gate_admit`. An unknown badge gets there as a null pointer, and `badge_stamp` writes through it. An expired badge would not crash at all: it would open the gate, and its buffer would be given back twice.',
  proof: [
    {
      frame: 'gate_swiped',
      commands: ['print badge'],
      shows: /(0x0)$/,
      note: 'The search found nothing, so the code went to `refuse`.',
    },
    {
      commands: ['print *lobby'],
      shows: /refused = (1),\s+garbled = 0/,
      note: 'It is the morning’s first refusal, and it has been counted. Nothing should have run after that.',
    },
  ],
  revisit: {
    report: 'nullblk-poll-timeout',
    mistake: 'cm-reject',
    skill: 'follow a bad argument to its caller, and an error path to its end',
  },
};
