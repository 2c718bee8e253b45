import { describe, expect, test } from 'vitest';
import { materialsOf } from '../kit/define/materials.ts';
import { walk } from './index.ts';

const TRACE = [
  ' pour+0x20/0x40 [pot]',
  ' ? stir+0x8/0x10 [pot]',
  ' ? lid+0x30/0x30',
  ' boil+0x10/0x80',
];

/** From ffff888000001000 up. */
const WORDS = [
  { value: '0000000000000007' },
  { value: 'ffff888000001038' },
  { value: 'ffffffffa0000120', symbol: 'pour+0x20' },
  { value: 'ffffffffa0000208', symbol: 'stir+0x8' },
  { value: 'ffffffff81000300', symbol: 'boil+0x0' },
  { value: '0000000000000000' },
  { value: 'ffff888000001008' },
  { value: 'ffff888000001049' },
  { value: 'ffffffff81000310', symbol: 'boil+0x10' },
];

function compiled({ trace = TRACE, rbp = 'RBP: ffff888000001008' } = {}) {
  const report = [
    'BUG: kernel NULL pointer dereference, address: 0000000000000008',
    'Oops: 0002 [#1] SMP',
    'RIP: 0010:spill+0x4/0x20 [pot]',
    `${rbp} R08: 0000000000000007 R09: 0000000000000003`,
    'Call Trace:',
    ...trace,
  ].join('\n');
  const recording = { report, stack: { from: 'ffff888000001000', words: WORDS } };
  const texts = { 'content/labs/pot/recording.json': JSON.stringify(recording) };
  const materials = materialsOf({ path: 'content/primers/toy', texts });
  return walk({ title: 'A stack', lab: 'pot' }).compile(materials);
}

describe('a walk', () => {
  test('follows the saved frame pointers, and gives every other code address a ?', () => {
    const { slots, owners } = compiled().data;
    expect(owners).toEqual(['spill', 'pour', 'boil']);
    expect(
      slots.map(({ address, role, words, frame, printed }) =>
        [address.slice(-2), role, words, frame, printed].join(' ').trim(),
      ),
    ).toEqual([
      '00 other 1 0',
      '08 link 1 0',
      '10 return 1 0 pour+0x20/0x40 [pot]',
      '18 stale 1 1 ? stir+0x8/0x10 [pot]',
      '20 stale 1 1 ? lid+0x30/0x30',
      '28 other 2 1',
      '38 link 1 1',
      '40 return 1 1 boil+0x10/0x80',
    ]);
  });

  test('tells a stale return address from a pointer to a function', () => {
    const [leftover, pointer] = compiled().views[0].steps.slice(-2);
    expect(leftover.caption).toContain('`stir` ran and returned earlier, and `pour` has not');
    expect(pointer.caption).toContain('a pointer to the start of `boil`');
  });

  test.each([
    ['names another function', TRACE.with(0, ' sip+0x20/0x40'), 'holds pour+0x20 where'],
    ['trusts a word off the chain', TRACE.with(1, ' stir+0x8/0x10 [pot]'), 'holds stir+0x8 where'],
    ['ends early', TRACE.slice(0, -1), 'where the call trace has ended'],
    ['leaves the stack', [...TRACE, ' idle+0x4/0x8'], 'goes on to idle+0x4/0x8'],
  ])('refuses a trace that %s', (_, trace, message) => {
    expect(() => compiled({ trace })).toThrow(message);
  });

  test('refuses a report with no frame pointer', () => {
    expect(() => compiled({ rbp: 'RAX: 0000000000000000' })).toThrow('has no RBP');
  });
});
