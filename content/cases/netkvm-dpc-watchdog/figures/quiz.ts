import { quiz } from '#figures';

export default quiz({
  questions: {
    names: {
      ask: 'These rows are made up, for another driver. What should you do before you blame the registry code, whose names start with `Cm`?',
      exercise: [
        'nt!KeBugCheckEx',
        'nt!CmRegisterCallback+0x2c4f1',
        'nt!KeSynchronizeExecution+0x9d0',
        'nt!KeReleaseSpinLock+0x5e',
        'fan!FanPoll+0x41',
      ].join('\n'),
      options: {
        symbols: {
          text: 'Load symbols, and doubt every `nt` row until then.',
          why: 'A huge offset from an exported name suggests missing symbols: check with `lm m nt`. Without them, even a small offset may lie in the next function.',
          right: true,
        },
        one: {
          text: 'Ignore that row, and trust those with small offsets.',
          why: 'A small offset proves nothing. Machine A’s `+0x6b` seems to have been in the next function.',
        },
        all: {
          text: 'Discard the whole stack, `fan` too.',
          why: 'Symbols are loaded module by module, so the driver’s own names may be right.',
        },
      },
    },
    holder: {
      ask: 'A made-up driver holds its spin lock from line 40 to line 60, and takes it nowhere else. Which processor holds it?',
      exercise: [
        '0: kd> 0k',
        'nt!KxWaitForSpinLockAndAcquire',
        'fan!FanSet [fan.c @ 40]',
        'fan!FanTimer [fan.c @ 91]',
        '0: kd> 1k',
        'nt!KxWaitForSpinLockAndAcquire',
        'fan!FanSet [fan.c @ 40]',
        'heat!OnChange [heat.c @ 12]',
        'fan!FanSet [fan.c @ 55]',
        '0: kd> 2k',
        'fan!FanSet [fan.c @ 72]',
      ].join('\n'),
      options: {
        one: {
          text: 'Processor 1, though it is spinning.',
          why: 'Its older call stands at line 55, between the lock and the unlock. It waits for itself.',
          right: true,
        },
        zero: {
          text: 'Processor 0, which came first.',
          why: 'Stacks do not say who came first, and none of its frames is between lines 40 and 60.',
        },
        two: {
          text: 'Processor 2, the only one not spinning.',
          why: 'Line 72 is past the unlock. A holder need not be running freely.',
        },
      },
    },
    dump: {
      ask: 'A customer sends a minidump of a `0x133` crash. Its one stack spins on a lock, and holds none. What do you ask for?',
      options: {
        kernel: {
          text: 'A kernel dump, for the other processors’ stacks.',
          why: 'Unless some path forgot to unlock, the holder is on one of them. A minidump keeps only the stack that crashed.',
          right: true,
        },
        locks: {
          text: 'The output of `!locks`, for the name of the holder.',
          why: 'That lists only ERESOURCE locks. Machine C’s reporter tried it, and it showed no deadlock.',
        },
        longer: {
          text: 'A rerun with a longer limit.',
          why: 'Twenty seconds is already vast for a spin lock. If this is a deadlock, no limit is long enough.',
        },
      },
    },
  },
});
