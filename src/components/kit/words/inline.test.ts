import { expect, it } from 'vitest';
import { inline, plain } from './inline.ts';

it('marks code, bold and hues', () => {
  expect(inline('`a->b` is **not** [safe]{fault}').markup).toBe(
    '<code>a-&gt;b</code> is <strong>not</strong> <b class="hue-fault">safe</b>',
  );
});

it('keeps markup as text', () => {
  expect(inline('<img src=x> & **<b>**').markup).toBe(
    '&lt;img src=x&gt; &amp; <strong>&lt;b&gt;</strong>',
  );
});

it('keeps the backtick in the middle of a 64-bit address', () => {
  expect(plain('at `fffff800`01020304` now')).toBe('at fffff800`01020304 now');
});

it('quotes a hue that does not exist', () => {
  expect(() => inline('[x]{pink}')).toThrow('"pink" is not a hue');
});

it('closes a quotation that ends in a mark', () => {
  expect(inline('"`free`" and "so on"').markup).toBe('“<code data-word>free</code>” and “so on”');
});
