/** One command and its answer as a picture, for the Embed dialog to save. */
import { text, type Mark } from '../../drawing/marks.ts';
import type { Colour } from '../../drawing/palette.ts';
import { BUILT_WIDTH, PADDING, type SizedPicture } from '../../drawing/picture.ts';
import type { Exchange } from './session/session.ts';

const COLUMNS = /.{1,132}|^$/gm;
const MOST_ROWS = 40;
const ROW = 20;

function withoutTabs(output: string): string {
  return output.replace(
    /(.*?)\t/g,
    (_, before: string) => before + ' '.repeat(8 - (before.length % 8)),
  );
}

export function pictureOf({ command, output = '' }: Exchange): SizedPicture {
  const row = (content: string, index: number, fill: Colour, mono = true): Mark =>
    text(`row-${index}`, { x: PADDING.wide, y: PADDING.wide + index * ROW }, content, {
      size: 14,
      mono,
      fill,
    });
  const all = withoutTabs(output).match(COLUMNS) ?? [];
  const rows = all.length > MOST_ROWS ? [...all.slice(0, MOST_ROWS), '…'] : all;
  const marks = [
    row('Recorded from gdb, on our own small driver', 0, 'muted', false),
    row(`(gdb) ${command}`, 1, 'focus'),
    ...rows.map((content, index) => row(content, index + 2, 'ink')),
  ];
  return { width: BUILT_WIDTH.wide, height: 2 * PADDING.wide + (marks.length - 1) * ROW, marks };
}
