/** What the crash reader says about a text's fields. */
import { findingsOf } from '../../crash/index.ts';
import { readingOf } from '../kit/reading/reading.ts';
import { linesThatFit, marksOn } from './as-read.ts';
import { fieldsOf } from './known-fields.ts';
import type { DumpNote } from './scene.ts';

export interface Located {
  note: DumpNote & { field: string };
  row: number;
  column: number;
}

/** A `row` is an index of `printed`: the text's lines, with the margins that the reader takes off. */
export function readersNotes(text: string, printed: readonly string[]): Located[] {
  return readingOf(text).parts.flatMap((part) => {
    const [stack] = part.stacks;
    const fields = fieldsOf(part, findingsOf(part.crash), stack);
    return [...marksOn(linesThatFit(part.lines, stack), fields)].flatMap(([line, marks]) => {
      const [row, cleaned] = [line.number - 1, line.text.trimEnd()];
      // A line that the reader had to mend, such as one that a mailer wrapped, is left unmarked.
      if (!printed[row]?.endsWith(cleaned)) return [];
      const margin = printed[row].length - cleaned.length;
      return marks.map(({ from, to, field: { gloss, explanation, fault } }) => ({
        note: { gloss, explanation, fault, field: line.text.slice(from, to) },
        row,
        column: margin + from,
      }));
    });
  });
}

/** The first notes, and each of the others that overlaps none before it. */
export function withRoomFor(first: Located[], others: Located[]): Located[] {
  const end = ({ note, column }: Located): number => column + note.field.length;
  const all = [...first];
  for (const next of others) {
    const onRow = all.filter(({ row }) => row === next.row);
    if (onRow.every((each) => end(each) <= next.column || end(next) <= each.column)) all.push(next);
  }
  return all;
}
