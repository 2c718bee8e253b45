import { describe, expect, test } from 'vitest';
import { EXIT_CODES, verdictOf } from './verdict.ts';

const PANIC = 'Kernel panic - not syncing: ';

function log(...lines) {
  return lines.map((line) => `[    2.500000] ${line}\n`).join('');
}

describe('the verdict on a run', () => {
  test.each([
    ['lab fixed: all rounds', 'fixed', 'all rounds', 0],
    ['lab idle: free a port ', 'idle', 'free a port', 1],
    ['lab missed: no hold came', 'missed', 'no hold came', 3],
    ['Fatal exception', 'fails', 'Fatal exception', 1],
  ])('follows the first panic: %s', (message, outcome, detail, code) => {
    const after = [`${PANIC}${message}`, 'Call Trace:', `${PANIC}lab fixed: all rounds`];
    const verdict = verdictOf(log('booting', 'lab started', 'my lab started', ...after));
    expect(verdict).toEqual({ outcome, detail, printed: log('my lab started') });
    expect(EXIT_CODES[verdict.outcome]).toBe(code);
  });

  test('is never "fixed" if the run did not end by itself', () => {
    expect(verdictOf(log('lab started', 'lab fixed: all rounds'))).toEqual({
      outcome: 'idle',
      detail: 'finish its work',
      printed: log('lab fixed: all rounds'),
    });
  });

  test('is not given if the lab never started', () => {
    expect(() => verdictOf(log(`${PANIC}No init`))).toThrow(/did not start.*No init/s);
  });
});
