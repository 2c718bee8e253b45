import { expect, test } from 'vitest';
import { authorship, reporter } from './credit.ts';

test('a report names its list only if it was posted to one', () => {
  const report = { subject: 'Crash', by: 'the test team', date: 'May 2025' };
  expect(reporter(report)).toBe('the test team, May 2025');
  expect(reporter({ ...report, list: 'kettles' })).toBe(
    'the test team, on the kettles list, May 2025',
  );
});

test('an analysis names its author, or a model, or nobody', () => {
  expect(authorship({ modelWritten: true })).toContain('model-written');
  expect(authorship({ modelWritten: false })).toBe('');
  expect(authorship({ author: 'the driver team' })).toBe('This analysis is by the driver team.');
});
