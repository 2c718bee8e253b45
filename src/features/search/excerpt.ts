/** The words of a passage that a result shows, and that its link marks. */
import { greatest } from 'd3-array';
import { WORD } from '../../components/kit/words/word.ts';
import { markup, type Html } from '../../drawing/html.ts';

export interface Excerpt {
  html: Html;
  /** The matching phrases in it, the best first. */
  marks: string[];
}

/** How many characters are shown before the best match, and after its start. */
const [BEFORE, AFTER] = [60, 130];

export function excerptOf(text: string, matches: (word: string) => boolean): Excerpt {
  const words = [...text.matchAll(WORD)].map(({ 0: word, index: start }) => {
    return { start, end: start + word.length, isMatch: matches(word) };
  });
  const phrases: { start: number; end: number; length: number }[] = [];
  for (const [index, { start, end, isMatch }] of words.entries()) {
    const before = words[index - 1];
    // A phrase stops at the dot after a heading.
    const last = before?.isMatch && !text.slice(before.end, start).includes('·') && phrases.at(-1);
    if (isMatch && last) Object.assign(last, { end, length: last.length + 1 });
    else if (isMatch) phrases.push({ start, end, length: 1 });
  }
  const best = greatest(phrases, ({ length }) => length);
  const centre = best?.start ?? 0;
  const from =
    centre > BEFORE ? (words.find(({ start }) => start >= centre - BEFORE)?.start ?? 0) : 0;
  const reach = Math.max(centre + AFTER, best?.end ?? 0);
  const to =
    text.length > reach ? (words.findLast(({ end }) => end <= reach)?.end ?? reach) : Infinity;
  const shown = phrases.filter(({ start, end }) => start >= from && end <= to);
  const pieces = shown.map(({ start, end }, index) => {
    const gap = text.slice(shown[index - 1]?.end ?? from, start);
    return markup`${gap}<mark>${text.slice(start, end)}</mark>`;
  });
  const rest = text.slice(shown.at(-1)?.end ?? from, to);
  const marks = [...(best ? [best] : []), ...shown].map(({ start, end }) => text.slice(start, end));
  return {
    html: markup`${from > 0 && '… '}${pieces}${rest}${to < text.length && ' …'}`,
    marks: [...new Set(marks)],
  };
}
