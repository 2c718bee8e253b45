import { expect, test } from 'vitest';
import { createMachine, defineModel, explore, ModelError } from './index.ts';
import { line, machineOf } from './test-support.ts';

const lines = (...all) => ({ threads: [{ id: 'a', lines: all }] });
const running = (run) => lines(line('x', { run: (_, kernel) => run(kernel) }));

test.each([
  ['Thread "a" uses the line id "x" twice', lines(line('x'), line('x'))],
  ['the thread id "a" twice', { threads: [...lines().threads, ...lines().threads] }],
  ['line with the id "x.y"', lines(line('x.y'))],
  ['line with the id ""', lines(line(''))],
  ['thread with the id "a:b"', { threads: [{ id: 'a:b', lane: 'a', lines: [] }] }],
  ['choice with the id "1,2"', lines(line('x', { choices: { '1,2': 'Both' } }))],
  ['"choices" with no option', lines(line('x', { choices: {} }))],
  ['Thread "z" names an unknown lane "z"', { threads: [{ id: 'z', lines: [] }] }],
  ['Queue "q" names an unknown lane "z"', { queues: { q: { lane: 'z' } } }],
  ['Timer "t" names an unknown lane "z"', { timers: { t: { lane: 'z', label: 't' } } }],
  ['Band "b" names an unknown lane "z"', { bands: [{ kind: 'frozen', lane: 'z', label: 'b' }] }],
  ['Line "a.x" names an unknown lock "z"', lines(line('x', { lock: 'z' }))],
  ['Line "a.x" names an unknown queue "z"', lines(line('x', { take: 'z' }))],
  ['Line "a.x" names an unknown timer "z"', lines(line('x', { timer: 'z' }))],
  ['Line "a.x" names an unknown gauge "z"', lines(line('x', { touches: ['z'] }))],
  ['Line "a.x" enters "f", which is not among', lines(line('x', { enters: 'f' }))],
  ['Line "a.x" has "when" but no "waitsFor"', lines(line('x', { when: () => true }))],
  ['"state.seen" is not plain data', { state: { seen: new Set() } }],
  ['"state.later" is not plain data', { state: { later: undefined } }],
  ['Line "a.x" names an unknown jump target "z". Known: "x"', running(() => 'z')],
  ['unknown lock "unlocked"', running((kernel) => kernel.unlock('unlocked'))],
  ['unknown queue "sent"', running((kernel) => kernel.send('sent', 'hello'))],
  ['unknown queue "lost"', running((kernel) => kernel.lose('lost', 'hello'))],
  ['unknown timer "armed"', running((kernel) => kernel.arm('armed'))],
  ['unknown timer "disarmed"', running((kernel) => kernel.disarm('disarmed'))],
  ['unknown object "used"', running((kernel) => kernel.use('used'))],
  ['unknown object "asked"', running((kernel) => void kernel.isLive('asked'))],
  ['unknown thread "z"', running((kernel) => void kernel.position('z'))],
  ['allocates "old", which is still live', running((kernel) => kernel.alloc('old'))],
  ['uses "later" before it is allocated', running((kernel) => kernel.use('later'))],
  ['the object has no "type"', running((kernel) => kernel.use('old', { as: 'Job' }))],
  ['"old", which was given no length', running((kernel) => kernel.use('old', { index: 0 }))],
])('an author is told: %s', (message, parts) => {
  const objects = { old: { live: true }, later: {} };
  const search = () => explore(machineOf({ state: {}, threads: [], objects, ...parts }));
  expect(search).toThrow(ModelError);
  expect(search).toThrow(message);
});

test('every mistake is told at once, one to a line', () => {
  const model = defineModel({
    lanes: { a: 'A' },
    changes: ['x.y'],
    simplifications: [],
    build: (_, has) => ({
      state: { seen: new Set(), asked: has('p') || has('q') },
      threads: [
        { id: 'a', lines: [line('x', { lock: 'l', take: 'q' }), line('y', { when: () => true })] },
        { id: 'z', lines: [] },
      ],
    }),
  });
  const faults = [
    'change with the id "x.y"',
    'unknown change "p"',
    'unknown change "q"',
    '"state.seen" is not plain',
    'unknown lock "l"',
    'unknown queue "q"',
    'no "waitsFor"',
    'unknown lane "z"',
  ];
  expect(() => createMachine(model)).toThrow(new RegExp(`^.*${faults.join('.*\\n.*')}.*$`));
});
