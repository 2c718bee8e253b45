/** How a browser would wrap a caption. The styles are those of `player.css` and `prose.css`. */
import type { Step } from '../../components/kit/player/scene.ts';
import { plain } from '../../components/kit/words/inline.ts';
import { textWidth } from '../../drawing/text.ts';

/** Advance widths of the serif face from space to tilde, in hundredths of an em. Bold is much the same. */
const SERIF_WIDTHS = [
  24, 29, 38, 52, 52, 93, 73, 18, 36, 36, 46, 53, 30, 32, 30, 34, 53, 53, 53, 53, 53, 53, 53, 53,
  53, 53, 30, 30, 53, 53, 53, 41, 83, 71, 65, 66, 74, 64, 61, 72, 81, 38, 38, 71, 62, 93, 77, 74,
  62, 74, 69, 54, 63, 76, 71, 100, 67, 67, 59, 33, 34, 33, 53, 51, 40, 54, 62, 52, 61, 53, 37, 56,
  64, 33, 30, 59, 33, 95, 64, 58, 62, 60, 46, 46, 36, 63, 58, 84, 57, 59, 49, 36, 29, 36, 53,
];
const UNLISTED_WIDTH = 50;
const CODE_SIZE = 0.84;
const CLAIM = { size: 13, padding: 18 };
const LINK_SIZE = 0.8;

/** The width of each piece that a line may end after, without its space. */
function pieces({ caption, claim, onward }: Step, size: number): { width: number; gap: number }[] {
  const serif = (letter: string): number =>
    ((SERIF_WIDTHS[letter.charCodeAt(0) - 32] ?? UNLISTED_WIDTH) * size) / 100;
  const mono = (letter: string): number =>
    textWidth(letter, { size: size * CODE_SIZE, mono: true });
  // `plain` drops the backticks, so their places are kept by a character that no caption has.
  const marked = plain(caption.replace(/`([^`]+)`/g, '`\0$1\0`'));
  const all = [{ width: 0, gap: 0 }];
  marked.split('\0').forEach((part, index) => {
    const isCode = index % 2 === 1;
    for (const letter of part) {
      const width = isCode ? mono(letter) : serif(letter);
      const last = all.at(-1) ?? { width: 0, gap: 0 };
      if (letter === ' ' && !isCode) all.push({ width: 0, gap: width });
      else last.width += width;
      if (letter === '-' && !isCode) all.push({ width: 0, gap: 0 });
    }
  });
  const gap = serif(' ');
  if (claim) all.push({ width: textWidth(claim, CLAIM) + CLAIM.padding, gap });
  if (onward)
    all.push({ width: textWidth(onward.label, { size: size * LINK_SIZE, bold: true }), gap });
  return all;
}

export function captionLines(step: Step, size: number, room: number): number {
  let lines = 1;
  let used = 0;
  for (const { width, gap } of pieces(step, size)) {
    const wraps = used > 0 && used + gap + width > room;
    if (wraps) lines++;
    used = wraps ? width : used + gap + width;
  }
  return lines;
}
