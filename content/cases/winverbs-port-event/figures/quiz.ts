import { quiz } from '#figures';

export default quiz({
  questions: {
    text: {
      ask: 'Suppose that `vendor_specific` had held 0. How would that change our reasoning?',
      options: {
        same: {
          text: 'Not at all, since nothing on this route touches it.',
          why: 'With no writer and no reader, any value there is an accident. A tidy one says as little as a strange one.',
          right: true,
        },
        intact: {
          text: 'It would prove that the rest of the event was intact.',
          why: '`ca_event_handler` never sets this field, so there is no correct value to compare it with.',
        },
        pointer: {
          text: 'It would make a null pointer the leading suspect.',
          why: 'A zero does harm only when something follows it, and the handler never reads this field.',
        },
      },
    },
    race: {
      ask: 'Suppose that the next crash stops on the same line, with `port_number` 1. Which of our two stories could explain it?',
      options: {
        race: {
          text: 'Only the race with removal.',
          why: 'Index 0 fits even an array of one. But once the array is freed, every index is bad.',
          right: true,
        },
        overrun: {
          text: 'Only the overrun on a mixed card.',
          why: 'Port 1 gives index 0, and our mixed card does have that element.',
        },
        either: {
          text: 'Either, since the line is the same.',
          why: 'The line fits both, but the index does not. The overrun needs port 2.',
        },
      },
    },
    bay: {
      ask: 'A disk driver crashes on `shelf->disks[e->bay - 1]`. It sizes `disks` by the number of disks fitted. The code that builds the event writes `context`, `kind` and `bay`. What is the best lead?',
      exercise: [
        'struct _bay_event * 0xffffd001`2a4c7b10',
        '   +0x000 context : 0xffffe000`51a20468',
        '   +0x008 kind    : 12 ( BAY_TOO_HOT )',
        '   +0x010 detail  : 0x656c6946',
        "   +0x018 bay     : 0x4 ''",
      ].join('\n'),
      options: {
        empty: {
          text: 'A bay may be empty, leaving fewer than four disks.',
          why: 'The index counts bays and the length counts disks. With three disks fitted, bay 4 lands past the end. Print the length.',
          right: true,
        },
        detail: {
          text: '`detail` spells "File", so the event was overwritten.',
          why: 'Text can mean an overwrite. But nothing sets `detail`, so old contents explain it, and the line never reads it.',
        },
        zero: {
          text: 'Arrays start at 0, so the index is one too high.',
          why: 'The code already subtracts 1. With four disks fitted, index 3 would be right.',
        },
      },
    },
    around: {
      ask: 'This `context` points to the member `watch`, which is `0x28` bytes into a `Shelf`. Where does the `Shelf` start?',
      exercise: '+0x000 context : 0xffffe000`51a20468',
      options: {
        minus: {
          text: 'At `…51a20440`',
          why: "`0x468` minus `0x28` is `0x440`. `CONTAINING_RECORD` subtracts the member's offset.",
          right: true,
        },
        plus: {
          text: 'At `…51a20490`',
          why: 'That adds the offset. A struct starts before its members, so subtract.',
        },
        decimal: {
          text: 'At `…51a2044c`',
          why: 'That subtracts decimal 28. The offset is hex, and `0x28` is 40.',
        },
      },
    },
  },
});
