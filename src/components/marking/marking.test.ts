import { expect, test } from 'vitest';
import { toyScene } from '../kit/define/test-support.ts';
import { marking } from './index.ts';

const TEXT = 'slow\nBUG: <b>\nRIP: tick\n ? tick\n run\nRIP: tick\n';
const group = (...lines: string[]) => ({ lines, why: 'Because.' });
const sceneOf = (groups: Omit<Parameters<typeof marking>[0], 'title' | 'ask'>, text = TEXT) =>
  toyScene(marking({ title: 'Raw', ask: 'Mark it.', ...groups }), { texts: { 'crash.txt': text } });
const GROUPS = { matter: { at: group('RIP'), fault: group('BUG') }, noise: { odd: group(' ? ') } };

test('a text finds every line that holds it, and badges follow the order of the lines', () => {
  expect(sceneOf(GROUPS).groups).toMatchObject([
    { id: 'fault', badge: '1', rows: [1] },
    { id: 'at', badge: '2', rows: [2, 5] },
    { id: 'odd', badge: 'A', rows: [3], matters: false },
  ]);
});

test('a file saved on Windows gives the same figure', () => {
  expect(sceneOf(GROUPS, TEXT.replaceAll('\n', ' \r\n'))).toEqual(sceneOf(GROUPS));
});

test('a text that finds nothing, a line claimed twice and an id used twice are refused', () => {
  expect(() => sceneOf({ matter: { at: group('RIP', 'EIP') } })).toThrow('"at" looks for "EIP"');
  expect(() => sceneOf({ ...GROUPS, noise: { odd: group('tick') } })).toThrow(
    'Both "at" and "odd" claim line 3',
  );
  expect(() => sceneOf({ ...GROUPS, noise: { at: group('slow') } })).toThrow('in both');
  expect(() => sceneOf({ matter: {} })).toThrow('at least one');
});

test('each reason is given once, and the text stays text', () => {
  const { markup } = marking.render('raw', sceneOf(GROUPS));
  expect(markup.match(/Because\./g)).toHaveLength(3);
  expect(markup).toContain('&lt;b&gt;');
});
