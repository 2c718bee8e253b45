import { expect, test } from 'vitest';
import { toyScene } from '../kit/define/test-support.ts';
import { brief } from './brief.ts';
import { dump } from './index.ts';

const LINKS = 'fffff800`00001000 fffff800`0000b000';
const ARGS = ['a1', 'a2', 'a3', 'a4'].map((low) => `00000000\`000000${low}`).join(' ');
const BLANK = '--------`--------';
const ROW = `${LINKS} : ${ARGS} : toy!work+0x10 [c:\\src\\toy\\work.c @ 12]`;

test.each([
  [ROW, `${LINKS} … toy!work+0x10 […\\work.c @ 12]`],
  [
    `(Inline Function) ${BLANK} : ${`${BLANK} `.repeat(4)}: toy!lock+0xa`,
    `(Inline Function) ${BLANK} … toy!lock+0xa`,
  ],
  [`Arguments ${ARGS}`, `Arguments ${ARGS}`],
  [`00 ${LINKS} toy!work+0x10`, `00 ${LINKS} toy!work+0x10`],
])('a brief row keeps all but the argument words and folders: %s', (row, expected) => {
  expect(brief(row)).toBe(expected);
});

test('a brief dump still offers the text as it was printed', () => {
  const notes = [{ field: '@ 12', gloss: 'the line', explanation: 'It is here.' }];
  const scene = toyScene(dump({ title: 'Dump', brief: true, notes }), {
    texts: { 'crash.txt': ROW },
  });
  expect(scene.lines[0].map(({ text }) => text).join('')).toBe(brief(ROW));
  expect(scene.whole).toBe(ROW);
});
