// Each kind lists every fault that stands alone, and none that follows from another.
import { expect, test } from 'vitest';
import { CRASH, faultsOf, toyScene } from '../kit/define/test-support.ts';
import { diagram, dump, flow, lifetime, marking, memory, timeline, waits } from './kinds.ts';

const title = 'Toy';
const caption = 'So.';
const note = (field) => ({ field, gloss: 'it', explanation: 'So.' });
const group = (...lines) => ({ lines, why: 'So.' });
const run = (id, through, more) => ({
  id,
  label: id,
  ending: 'reported',
  beats: [{ through, caption }],
  ...more,
});
const KASAN = `BUG: KASAN: use-after-free in tick+0x18/0x40
Call Trace:
 tick+0x18/0x40

Allocated by task 41:
 probe+0x21/0x80

Freed by task 57:
 remove+0x30/0x50
`;

test.each([
  [
    'dump',
    dump({ title, notes: ['nope', 'toy!work', 'work+0x20', 'nor\nthis'].map(note) }),
    ['marks "nope"', 'marks "nor\\nthis"', 'overlap at "work+0x20"'],
  ],
  [
    'dump with excerpts',
    dump({
      title,
      excerpts: [{ from: 'nil' }, { from: 'nix' }],
      notes: ['toy!work', 'nope'].map(note),
    }),
    ['looks for "nil"', 'looks for "nix"', 'marks "nope"'],
  ],
  [
    'marking',
    marking({
      title,
      ask: caption,
      matter: { a: group('toy!', 'nil') },
      noise: { b: group('toy!', 'nix') },
    }),
    ['looks for "nil"', 'Both "a" and "b"', 'looks for "nix"'],
  ],
  [
    'diagram',
    diagram({
      title,
      nodes: { a: { label: 'A', at: [0, 0] } },
      steps: [
        { caption, centre: { label: 'no' }, arrows: [{ from: 'x', to: 'y' }] },
        { caption, set: { x: {} }, arrows: [{ from: 'a', to: 'a' }] },
      ],
    }),
    ['Only a cycle', '"x" is not a node', '"y" is not a node', 'to itself'],
  ],
  [
    'memory',
    memory({
      title,
      objects: { a: { label: 'A', column: 0, fields: { f: {}, g: { offset: 8, union: true } } } },
      steps: [{ caption, objects: { x: 'freed', 'a.f': 'freed' }, fields: { a: {}, 'a.y': {} } }],
    }),
    ['"x" is not', '"a.y" is not', '"a.f" is a field', '"a" is an object', '"a.g" is in a union'],
  ],
  [
    'flow',
    flow({
      title,
      code: `a();\n${'b'.repeat(39)}`,
      views: ['one', 'two'].map((id) => ({
        id,
        label: id,
        steps: [
          { caption, through: id === 'one' ? ['x', 'y'] : ['a'] },
          { caption, set: id === 'two' ? { z: '1' } : {} },
        ],
      })),
    }),
    ['39 characters', 'runs "x"', 'runs "y"', 'sets "z"'],
  ],
  [
    'waits',
    waits({
      title,
      columns: { a: { name: 'A', trace: 0, show: ['x', 'y'] }, b: { name: 'B', trace: 7 } },
      arrows: { w: { from: 'a.work', to: 'c', label: 'on' } },
      steps: [{ caption, draw: ['v'] }],
    }),
    [
      '"c" is not a column',
      '"x" is not a frame',
      '"y" is not a frame',
      'trace 7',
      '"v" is not an arrow',
    ],
  ],
  [
    'lifetime',
    lifetime({
      title,
      object: 'It',
      allocated: { frame: 'x', doing: 'it' },
      freed: { frame: 'y', doing: 'it' },
      used: { frame: 'tick', doing: 'it' },
      steps: [
        { caption, show: 'used', point: 'z' },
        { caption, show: 'life', point: 'tick' },
      ],
      file: 'kasan.txt',
    }),
    ['"x" is not a frame', '"y" is not a frame', '"z" is not a frame', 'Step 2 points'],
  ],
  [
    'timeline',
    timeline({
      title,
      race: { run: 'none', move: 'owner.free', question: 'When?' },
      runs: [
        run('one', ['owner.x', 'reader.y']),
        run('two', ['owner.free'], { hide: ['owner.z'] }),
        run('two', [], { changes: ['p', 'q'] }),
      ],
    }),
    [
      'Two views',
      'names the run "none"',
      'through "owner.x"',
      'through "reader.y"',
      'hides "owner.z"',
      'change "p"',
      'change "q"',
    ],
  ],
  [
    'timeline with rows',
    timeline({ title, rows: ['x', 'buffer', 'y'], runs: [run('one', ['owner.z'])] }),
    ['through "owner.z"', '"rows" names "x"', '"rows" names "y"'],
  ],
])('%s', (_, figure, faults) => {
  const texts = { 'crash.txt': CRASH, 'kasan.txt': KASAN };
  expect(faultsOf(() => toyScene(figure, { texts }))).toEqual(
    faults.map((words) => expect.stringContaining(words)),
  );
});
