import { expect, it } from 'vitest';
import { spellingsOf } from './spellings.ts';

it('looks for a stop code both short and padded', () => {
  expect(spellingsOf('0x000000D1')).toEqual(['0x000000D1', '0xD1']);
  expect(spellingsOf('bugcheck 0x7e')).toEqual(['bugcheck 0x7e', 'bugcheck 0x0000007e']);
});

it('leaves other words and long addresses alone', () => {
  expect(spellingsOf('lock 0xfffff80001020304')).toEqual(['lock 0xfffff80001020304']);
});
