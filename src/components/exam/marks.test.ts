import { expect, test } from 'vitest';
import { marksFor } from './marks.ts';

test('nothing is marked until all three answers are in', () => {
  const sealed = { steps: {}, finished: false, revisit: [] };
  expect(marksFor({})).toEqual({ ...sealed, standing: 'Unanswered' });
  expect(marksFor({ line: false })).toEqual({ ...sealed, standing: 'Started' });
  expect(marksFor({ line: true, cause: false })).toEqual({ ...sealed, standing: 'Started' });
});

test.each([
  [{ line: true, cause: true, fix: true }, '3 of 3', []],
  [{ line: true, cause: true, fix: false }, '2 of 3', ['mistake']],
  [{ line: true, cause: false, fix: true }, '2 of 3', ['mistake']],
  [{ line: false, cause: true, fix: true }, '2 of 3', ['report', 'mistake']],
  [{ line: false, cause: false, fix: false }, '0 of 3', ['report', 'mistake']],
])('%o scores %s, and sends the learner back to %o', (steps, standing, revisit) => {
  expect(marksFor(steps)).toEqual({ steps, finished: true, standing, revisit });
});
