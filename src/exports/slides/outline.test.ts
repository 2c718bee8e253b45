import { expect, test } from 'vitest';
import { outlineOf } from './outline.ts';
import { wordsOf } from './runs.ts';

test('each row of a table is kept as a paragraph', () => {
  const blocks = outlineOf('| Bit | Means |\n| - | - |\n| `1` | a write |\n');
  expect(blocks.map(({ runs }) => wordsOf(runs))).toEqual(['Bit · Means', '1 · a write']);
});
