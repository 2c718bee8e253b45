import type { ExamQuestion } from '#figures';

export const barometer: ExamQuestion = {
  lab: 'barometer',
  about:
    'This driver reads air pressure from a sensor on a slow bus. It starts a transfer, and the bus calls it back.',
  lines: [{ after: 'static void pressure_timeout', text: '= context' }],
  causes: {
    late: {
      text: 'A reply had already freed the sample when its timeout used it.',
      why: 'The bus makes one call for each transfer, and this one had no reply. The sample is whole.',
    },
    type: {
      text: 'A timeout was handed a sample, and read it as if it were a barometer.',
      why: '`context` is a `struct sample`. Read as a barometer, its `sea_level` becomes `tally`.',
      right: true,
    },
    overwritten: {
      text: 'A pressure was stored over the barometer’s pointer to its tally.',
      why: 'The bad pointer does look like a pressure. But the real barometer, `station`, still has a good `tally`.',
    },
    early: {
      text: 'The timer fired before the new sample had been fully filled in.',
      why: 'All three fields are set before `bus_read` is called, and all three are there.',
    },
  },
  fixes: {
    guard: {
      text: 'Return from `tally_count` if `tally` is null.',
      why: 'The pointer is small, but it is not null. It faults as before.',
    },
    pass: {
      text: 'Pass `baro` as the context of a pressure transfer.',
      why: '`pressure_reply` would then make the opposite mistake, and `kfree` would free the barometer.',
    },
    follow: {
      text: 'Reach the barometer through the context in `pressure_timeout`.',
      why: 'Both callbacks then agree with `barometer_measure` on what the context is.',
      right: true,
    },
    share: {
      text: 'Use `offset_timeout` as the timeout of both transfers.',
      why: 'It also takes its context for a barometer, and it would never free the sample.',
    },
  },
  why: '`barometer_measure` passes a sample as the context, but `pressure_timeout` takes it for a barometer, as `offset_timeout` rightly does with its own. C converts a `void *` in silence. `tally` and `sea_level` lie at the same offset in their structs, so a pressure is used as a pointer. It never shows while the sensor replies.',
  proof: [
    {
      commands: ['print/d tally'],
      shows: /= (10\d{4})$/,
      note: 'In decimal, the bad pointer is an air pressure in pascals.',
    },
    {
      frame: 'pressure_timeout',
      commands: ['print *(struct sample *)context'],
      shows: /sea_level = (10\d{4}),/,
      note: 'Read as a sample, the same bytes make sense, and there is that number.',
    },
  ],
  revisit: {
    report: 'nullblk-poll-timeout',
    mistake: 'ipoib-timeout',
    skill: 'check that both ends of a callback agree on the type of its context',
  },
};
