import { expect, test } from 'vitest';
import { wordsOf } from './runs.ts';
import { shortened } from './shorten.ts';

test.each([
  ['at drivers/net/pot/tick.c:9 in tick, swapper/0/0', 'at …/tick.c:9 in tick, swapper/0/0'],
  ['pot!tick [c:\\builds\\trunk\\drivers\\kettle\\pot.c @ 9]', 'pot!tick […\\pot.c @ 9]'],
  ['at drivers/net/tick.c:9', 'at drivers/net/tick.c:9'],
])('a row loses its folders first, and only if it must: %s', (text, short) => {
  expect(wordsOf(shortened([{ text }], 40))).toBe(short);
});

test('a row with no space still fits', () => {
  expect(wordsOf(shortened([{ text: 'f'.repeat(500) }], 40)).length).toBeLessThanOrEqual(40);
});
