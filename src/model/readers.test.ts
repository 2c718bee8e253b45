import { expect, test } from 'vitest';
import { explore, failures, replay } from './index.ts';
import { line, machineOf } from './test-support.ts';

const release = (lock) => line(`free-${lock}`, { run: (_, kernel) => kernel.unlock(lock) });
const nested = (id, outer, inner) => ({
  id,
  lines: [line('outer', outer), line('inner', inner), release('list'), release('big')],
});
const machineWith = (...threads) =>
  machineOf({ state: {}, locks: { list: 'list lock', big: 'big lock' }, threads });
const readerFirst = nested('a', { share: 'list' }, { lock: 'big' });

test('two readers share a lock, so opposite orders cannot hang them', () => {
  const machine = machineWith(readerFirst, nested('b', { lock: 'big' }, { share: 'list' }));
  const { steps } = replay(machine, ['a.outer', 'b.outer', 'b.inner']);
  expect(steps[2].after.readers.list).toEqual(['a', 'b']);
  expect(failures(explore(machine))).toEqual([]);
});

test('a writer waits for a reader, so opposite orders hang them', () => {
  const machine = machineWith(readerFirst, nested('b', { lock: 'big' }, { lock: 'list' }));
  expect(failures(explore(machine)).map(({ failure }) => failure.waits)).toEqual([
    [
      { lane: 'a', line: 'inner', lock: 'big', holders: ['b'] },
      { lane: 'b', line: 'inner', lock: 'list', holders: ['a'] },
    ],
  ]);
});

test('a reader waits for a writer', () => {
  const machine = machineWith(readerFirst, nested('b', { lock: 'list' }, { lock: 'big' }));
  expect(machine.status(machine.step(machine.start, 'b.outer'), 'a').reason).toBe(
    'waits for the list lock, held by Cleaner',
  );
});

test("a thread cannot give up another's share", () => {
  const machine = machineWith(readerFirst, { id: 'b', lines: [release('list')] });
  expect(replay(machine, ['a.outer', 'b.free-list']).ending.message).toBe(
    'Cleaner unlocks the list lock, which Worker holds.',
  );
});
