import { allSetups, createMachine, explore, failures, isReported, replay } from '#model';
import { describe, expect, test } from 'vitest';
import model from './model.ts';

function endingsOf(machine) {
  const graph = explore(machine);
  expect(graph).toMatchObject({ complete: true, endless: [] });
  return [...new Set(graph.states.flatMap(({ ending }) => ending?.kind ?? []))].sort();
}

const endingAfter = (variant, moves) =>
  replay(createMachine(model, variant), moves.split(' ')).ending;

describe('as it was', () => {
  test("the reader and the closer can fail only as reported, with the report's frames", () => {
    const found = failures(explore(createMachine(model))).map(({ failure }) => failure);
    expect(found).toMatchObject([
      {
        threads: ['reader', 'closer'],
        waits: [{ lock: 'main' }, { lock: 'paging' }],
        stack: ['FsRtlAcquireFileForCcFlushEx', 'CcFlushCache', 'DokanDispatchRead'],
      },
    ]);
    expect(isReported(model, found[0])).toBe(true);
  });

  test('a writer that is stuck behind them is no part of the circle', () => {
    const moves = 'reader.lock closer.flush closer.main reader.flush';
    expect(endingAfter({ setup: { third: 'writer' } }, moves).threads).toEqual([
      'reader',
      'closer',
    ]);
  });
});

describe('the fixes', () => {
  test.each([
    ['closerMain', ['none', 'writer', 'mapper']],
    ['readerShares', ['writer']],
    ['closerPaging', ['mapper']],
    ['flushUnlocked', []],
  ])('%s can hang when the third thread is one of %j', (change, hanging) => {
    for (const setup of allSetups(model)) {
      expect(endingsOf(createMachine(model, { setup, changes: [change] }))).toEqual(
        hanging.includes(setup.third) ? ['clean', 'deadlock'] : ['clean'],
      );
    }
  });

  test('a writer that only waits keeps the closer from sharing paging with the reader', () => {
    const variant = { setup: { third: 'writer' }, changes: ['readerShares'] };
    const moves = 'reader.lock reader.flush closer.flush closer.main writer.lock::queue';
    expect(endingAfter(variant, moves).threads).toEqual(['reader', 'closer', 'writer']);
  });

  test("with the fix of 2017, the mapper takes the closer's place in the circle", () => {
    const variant = { setup: { third: 'mapper' }, changes: ['closerPaging'] };
    const ending = endingAfter(variant, 'reader.lock reader.flush mapper.flush mapper.main');
    expect(ending.threads).toEqual(['reader', 'mapper']);
    expect(isReported(model, ending)).toBe(false);
  });

  test('with the fix of 2017, every circle has the mapper on it', () => {
    const variant = { setup: { third: 'mapper' }, changes: ['closerPaging'] };
    const circles = explore(createMachine(model, variant)).states.flatMap(({ ending }) =>
      ending?.kind === 'deadlock' ? ending.threads.join(' ') : [],
    );
    expect(new Set(circles)).toEqual(new Set(['reader mapper', 'closer mapper']));
  });

  test('the fix of 2018 holds with all four threads at once', () => {
    function build(_, has) {
      const system = model.build({ third: 'writer' }, has);
      const mapper = model.build({ third: 'mapper' }, has).threads.at(-1);
      return { ...system, threads: [...system.threads, mapper] };
    }
    const machine = createMachine({ ...model, build }, { changes: ['flushUnlocked'] });
    expect(endingsOf(machine)).toEqual(['clean']);
  });
});
