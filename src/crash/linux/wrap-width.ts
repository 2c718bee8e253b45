/** Finds out whether a text was cut at a fixed column, as a terminal does, and where. */
import { max } from 'd3-array';
import type { Line } from '../base/types.ts';

/** Nothing wraps text narrower than this. */
export const NARROWEST_WRAP = 56;
const LONGEST_WORD = 25;

/** The width of a line that may end in the middle of a word. Infinity if none may. */
export function cutWidth(lines: Line[]): number {
  const isStamped = lines.some((line) => line.stamp === 'kernel');
  const wrapWidth = max(lines, ({ stamp, width }) => (stamp || !isStamped ? width : 0)) ?? 0;
  if (wrapWidth < NARROWEST_WRAP) return Infinity;

  // Wrapping between words leaves a ragged edge.
  let flush = 0;
  let ragged = 0;
  lines.forEach(({ stamp, width }, index) => {
    const next = lines[index + 1];
    if (!stamp || !next?.text || next.stamp) return;
    if (width === wrapWidth) flush++;
    else if (width < wrapWidth - 2 && width > wrapWidth - LONGEST_WORD) ragged++;
  });
  return ragged > flush ? Infinity : wrapWidth;
}

/** The least width at which the text can have been wrapped. An overlong last word is not counted. */
export function widestUnwrapped(lines: Line[]): number {
  const beforeLastWord = ({ text, width }: Line): number =>
    width - (text.length - text.lastIndexOf(' '));
  return max(lines, (line) => (line.stamp ? beforeLastWord(line) : 0)) ?? 0;
}
