/** Text is measured from a table, never in the DOM, so the build and the browser agree. */
import { SANS_WIDTHS } from './glyph-widths.ts';

export interface Font {
  size: number;
  mono?: boolean;
  bold?: boolean;
}

const MONO_WIDTH = 60;
const UNLISTED_WIDTH = 70;
const BOLD_WIDENING = 1.05;

export function textWidth(content: string, { size, mono, bold }: Font): number {
  let width = 0;
  for (let index = 0; index < content.length; index++) {
    width += mono ? MONO_WIDTH : (SANS_WIDTHS[content.charCodeAt(index) - 32] ?? UNLISTED_WIDTH);
  }
  return (width * size * (bold ? BOLD_WIDENING : 1)) / 100;
}

export function fits(content: string, width: number, font: Font): boolean {
  return textWidth(content, font) <= width;
}

export function truncate(content: string, width: number, font: Font): string {
  if (fits(content, width, font)) return content;
  // No glyph is narrower than a fifth of an em, which bounds the work on very long text.
  let kept = content.slice(0, Math.max(0, Math.floor((width * 5) / font.size)));
  while (kept && !fits(`${kept}…`, width, font)) kept = kept.slice(0, -1);
  return `${kept.trimEnd()}…`;
}

/** Breaks at spaces. What does not fit in `most` lines ends in an ellipsis. */
export function wrap(content: string, width: number, font: Font, most = Infinity): string[] {
  const lines: string[] = [];
  for (const word of content.split(' ').filter(Boolean)) {
    const joined = `${lines.at(-1)} ${word}`;
    const continues = lines.length > 0 && (lines.length >= most || fits(joined, width, font));
    if (continues) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines.map((line) => truncate(line, width, font));
}
