import { expect, test } from 'vitest';
import { defineModel } from '../../../model/index.ts';
import { line } from '../../../model/test-support.ts';
import { judgeVersion } from './versions.ts';

test('a fix under which a run can never end is not called safe', () => {
  const model = defineModel({
    lanes: { a: 'Worker' },
    changes: ['poll'],
    simplifications: [],
    build: (_, has) => ({
      state: {},
      threads: [
        { id: 'a', lines: [line('look', { run: () => (has('poll') ? 'look' : undefined) })] },
      ],
    }),
  });
  expect(judgeVersion(model, { fix: '', changes: [] }).counterexample).toBeNull();
  expect(() => judgeVersion(model, { fix: 'spin', changes: ['poll'] })).toThrow(
    'No run can end with the fix "spin" after the start',
  );
});
