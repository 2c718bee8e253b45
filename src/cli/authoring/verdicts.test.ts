import { expect, test } from 'vitest';
import { line } from '../../model/test-support.ts';
import { selfWaitFault, verdictLines } from './verdicts.ts';

const modelWith = (waits) => ({
  lanes: { a: 'Reader' },
  reported: { kind: 'deadlock', in: 'flush', waits },
  simplifications: [],
  build: () => ({
    state: {},
    locks: { main: 'main lock' },
    threads: [
      { id: 'a', calls: ['flush'], lines: ['one', 'two'].map((id) => line(id, { lock: 'main' })) },
    ],
  }),
});
const verdictOn = (model) => verdictLines(model, { fix: '', changes: [] })[0];

test('a thread that blocks on itself is a fault, and not "as reported"', () => {
  const model = modelWith(undefined);
  expect(selfWaitFault(model)).toContain('Reader waits for the main lock, which it already holds.');
  expect(verdictOn(model)).not.toContain('as reported');
});

test('it is as reported where the report says so', () => {
  const model = modelWith({ a: 'main' });
  expect(selfWaitFault(model)).toBeUndefined();
  expect(verdictOn(model)).toContain('as reported');
});
