import { expect, test } from 'vitest';
import { mentionIn } from './mention.ts';

const mdx = `A spin lock, in passing.

## Clocks

<Reveal>

A <Term>timer</Term> runs
out.

</Reveal>

## Locks

**Spin locks** loop.`;

test('a definition in bold comes before an earlier use', () => {
  expect(mentionIn(mdx, 'spin lock')).toEqual({ heading: 1, words: 'Spin locks' });
});

test('words are found across tags and lines, but not inside other words or in headings', () => {
  expect(mentionIn(mdx, 'timer runs out')?.heading).toBe(0);
  expect(mentionIn(mdx, 'pass')).toBeUndefined();
  expect(mentionIn(mdx, 'clocks')).toBeUndefined();
});
