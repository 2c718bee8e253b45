/** A driver's lines, as answers to "which line is at fault?". */
import { createHash } from 'node:crypto';
import { linesOf } from '../dump/lines.ts';

/** Text that is on one line only, or on the first such line below the one that holds `after`. */
export type LineName = string | { after: string; text: string };

export interface SourceLine {
  text: string;
  /** Only a line of code has one. It comes from the text, so a stored answer follows its line. */
  id?: string;
}

const NOT_CODE = /^\s*($|#include|\/\/|\/\*|\*( |\/|$))/;

export function sourceOf(code: string): SourceLine[] {
  const seen = new Map<string, number>();
  return linesOf(code).map((text) => {
    if (NOT_CODE.test(text)) return { text };
    const words = text.trim();
    const repeats = seen.get(words) ?? 0;
    seen.set(words, repeats + 1);
    return {
      text,
      id: createHash('sha256').update(`${repeats} ${words}`).digest('hex').slice(0, 6),
    };
  });
}

function rowsWith(source: SourceLine[], words: string): number[] {
  return source.flatMap(({ text, id }, row) => (id && text.includes(words) ? row : []));
}

/** The index of the line that an author means. */
export function rowNamed(source: SourceLine[], name: LineName): number {
  if (typeof name !== 'string') {
    const above = rowNamed(source, name.after);
    const row = rowsWith(source, name.text).find((each) => each > above);
    if (row === undefined) throw new Error(`No line after "${name.after}" holds "${name.text}".`);
    return row;
  }
  const [row, twin] = rowsWith(source, name);
  if (row === undefined) throw new Error(`No line of the driver's code holds "${name}".`);
  if (twin !== undefined)
    throw new Error(
      `Lines ${row + 1} and ${twin + 1} both hold "${name}". Give more of the text, or { after, text }.`,
    );
  return row;
}
