/** A row of a listing never wraps, since its second half would read as another row. */
import { greatest } from 'd3-array';
import { wordsOf, type Paragraph } from './runs.ts';

/** Of a Windows path, or of one in Linux's tree. */
const FOLDERS = /(?<=\[)[a-z]:\\.*(?=\\)|(?<=\s)[a-z][\w-]*(?:\/[a-z][\w-]*)+(?=\/)/i;
const CUT = ' … ';

/** Takes out at least `excess` characters, in whole words from the middle where it can. */
function withoutMiddle(text: string, excess: number): string {
  const kept = Math.max(0, text.length - excess - CUT.length);
  const [head, tail] = [
    text.slice(0, Math.ceil(kept / 3)),
    text.slice(text.length - Math.floor((kept * 2) / 3)),
  ];
  return /\s/.test(text)
    ? head.replace(/\s*\S*$/, '') + CUT + tail.replace(/^\S*\s*/, '')
    : head + CUT + tail;
}

/** A path's folders go first, then padding, then the middle of the longest part that is not marked. */
export function shortened(row: Paragraph, columns: number): Paragraph {
  const runs = row.map((run) => ({ ...run }));
  const excess = (): number => wordsOf(runs).length - columns;
  if (excess() > 0) for (const run of runs) run.text = run.text.replace(FOLDERS, '…');
  if (excess() > 0) for (const run of runs) run.text = run.text.replace(/ {3,}/g, '  ');
  while (excess() > 0) {
    const long = runs.filter(({ text }) => text.length > CUT.length);
    const unmarked = long.filter(({ highlight }) => !highlight);
    const longest = greatest(unmarked[0] ? unmarked : long, ({ text }) => text.length);
    if (!longest) break;
    longest.text = withoutMiddle(longest.text, excess());
  }
  return runs;
}
