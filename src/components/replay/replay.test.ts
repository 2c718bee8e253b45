import { expect, test } from 'vitest';
import { toyScene } from '../kit/define/test-support.ts';
import { replay } from './index.ts';

const table = [
  { who: 'Timer', in: 'tick', does: 'starts', leaves: { pot: 'live' } },
  { who: 'Remover', in: ['remove', 'kfree'], does: 'frees it', leaves: { pot: 'freed' } },
  { who: 'Remover', in: 'remove', does: 'returns', caption: 'It is done.' },
  { who: 'Timer', in: ['tick', 'show'], does: 'reads a[1]', leaves: { pot: 'freed' }, fails: true },
];

test('each row is a step, and a call lasts while its lane repeats it', () => {
  const { title, views, data } = toyScene(replay({ title: 'Told', table }));
  const { calls, rows, outcome } = data.runs[0].chart;
  expect(title).toContain('not checked');
  expect(views[0].steps.map(({ caption }) => caption)).toEqual([
    '[Timer]{actor1} starts, in `tick`.',
    '[Remover]{actor2} frees it, in `kfree`.',
    'It is done.',
    '[Timer]{actor1} reads a[1], in `show`.',
  ]);
  expect(calls.map(({ name, from, to }) => `${name} ${from}-${to}`)).toEqual([
    'tick 0-3',
    'remove 1-2',
    'kfree 1-1',
    'show 3-3',
  ]);
  expect(rows).toMatchObject([
    {
      touches: [0, 1, 3],
      spans: [
        { from: 0, to: 1, tone: 'plain' },
        { from: 1, to: null, tone: 'freed' },
      ],
    },
  ]);
  expect(outcome).toEqual({ label: 'crash', failed: true });
});

test('a table in which nothing fails is never called safe', () => {
  const { data } = toyScene(replay({ title: 'Told', table: table.slice(0, 3) }));
  expect(data.runs[0].chart.outcome).toBeNull();
});

test('more actors than there are hues are refused', () => {
  const crowd = [...'abcdef'].map((who) => ({ who, does: 'waits' }));
  expect(() => toyScene(replay({ title: 'Told', table: crowd }))).toThrow('room for 5 names');
});

test('two spellings of one name are refused, and not drawn as two actors', () => {
  const slipped = [...table, { who: 'timer', does: 'ends', leaves: { Pot: 0 } }];
  expect(() => toyScene(replay({ title: 'Told', table: slipped }))).toThrow(
    /"Timer", "timer".*\n.*"pot", "Pot"/,
  );
});
