import { expect, it } from 'vitest';
import { textWidth, truncate, wrap } from './text.ts';

const mono = { size: 10, mono: true };

it('measures narrow letters as narrower than wide ones', () => {
  expect(textWidth('iii', { size: 14 })).toBeLessThan(textWidth('mmm', { size: 14 }) / 2);
});

it('cuts text to the width, ellipsis included', () => {
  expect(truncate('abcdefghij', 30, mono)).toBe('abcd…');
});

it('wraps at spaces and ends the last allowed line in an ellipsis', () => {
  expect(wrap('one two three four five', 48, mono, 2)).toEqual(['one two', 'three f…']);
});
