import { expect, test } from 'vitest';
import { toyScene } from '../kit/define/test-support.ts';
import { dump } from './index.ts';

const OOPS = `BUG: kernel NULL pointer dereference, address: 0000000000000008
RIP: 0010:pot_tick+0x4/0x8 [kettle]
Call Trace:
 boil+0x2b/0x130
 pour+0x11/0x90
 boil+0x2b/0x130
`;

function marks(text: string, notes = []) {
  const scene = toyScene(dump({ title: 'It', glossed: true, notes }), {
    texts: { 'crash.txt': text },
  });
  return scene.lines.flatMap((pieces, row) =>
    pieces.flatMap(({ text, note }) =>
      note === undefined ? [] : `${row} ${text}: ${scene.notes[note].gloss}`,
    ),
  );
}

test('the reader’s notes land on their own lines, whatever the margins and line ends', () => {
  expect(marks(OOPS)).toEqual(
    expect.arrayContaining([
      '0 0000000000000008: the address in the report',
      '3 boil: the top row',
      '5 boil: the bottom row',
    ]),
  );
  const mailed = OOPS.replace(/^(?=.)/gm, '> [    8.000000] ').replaceAll('\n', '\r\n');
  expect(marks(mailed)).toEqual(marks(OOPS));
});

test('an author’s note takes the place of one that it overlaps', () => {
  const found = marks(OOPS, [{ field: '0008', gloss: 'the heat', explanation: 'Mine.' }]);
  expect(found).toContain('0 0008: the heat');
  expect(found.join()).not.toContain('the address in the report');
});
