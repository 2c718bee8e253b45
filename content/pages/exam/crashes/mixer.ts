import type { ExamQuestion } from '#figures';

export const mixer: ExamQuestion = {
  lab: 'mixer',
  about:
    'This driver follows the faders and buttons of an audio desk. Each input has a strip of them.',
  lines: ['index >= MAX_STRIPS', '&mixer->strips[index]'],
  causes: {
    last: {
      text: 'Strips count from 1, so a move of the last one lands just past the array.',
      why: '`mixer_event` subtracts 1 first. The event is for strip 10, and the last is strip 8.',
    },
    foreign: {
      text: 'An event for a strip that this desk does not have is applied anyway.',
      why: 'The index is 9 and `count` is 8. The test passes anything under 16.',
      right: true,
    },
    short: {
      text: 'The array was allocated too small for the strips that this desk has.',
      why: 'The desk has 8 strips, and the region in the report is 8 times `sizeof(struct strip)`.',
    },
    stale: {
      text: 'An event for the desk that was removed is applied to its old array.',
      why: 'That would be a use after free. The report says out of bounds, beside a live array.',
    },
  },
  fixes: {
    spare: {
      text: 'Allocate one strip more than `mixer->count`.',
      why: 'This event is two strips past the end, and the next may be further.',
    },
    largest: {
      text: 'Allocate `MAX_STRIPS` strips for every desk.',
      why: 'KASAN goes quiet, but the driver then keeps levels for strips that do not exist, in place of ignoring them.',
    },
    clamp: {
      text: 'Clamp the index to `mixer->count - 1`.',
      why: 'The write stays in the array, but a stray event now moves the last real fader.',
    },
    test: {
      text: 'Test the index against `mixer->count`.',
      why: 'That is the length of the array, so an event beyond it is ignored.',
      right: true,
    },
  },
  why: 'The array has `count` strips, but the index is tested against the size of the largest desk. On a desk of 16 the two agree. On a desk of 8, the firmware’s stray event for strip 10 passes the test, and `strip_set_level` is handed a pointer past the end.',
  proof: [
    {
      frame: 'mixer_event',
      commands: ['print event->strip'],
      shows: /= (10)$/,
      note: 'The event is for strip 10.',
    },
    {
      commands: ['print *desk'],
      shows: /count = (8),/,
      note: 'This desk has 8. So the index, 9, is two places past the last strip.',
    },
  ],
  revisit: {
    report: 'srpt-port-removal',
    mistake: 'winverbs-port-event',
    skill: 'hold an index that came from outside against the array’s true length',
  },
};
