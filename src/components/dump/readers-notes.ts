/** What the crash reader says about a text's fields. */
import { findingsOf } from '../../crash/index.ts';
import { readingOf } from '../kit/reading/reading.ts';
import { dumpScene } from './as-read.ts';
import type { DumpNote } from './scene.ts';

export interface Located {
  note: DumpNote & { field: string };
  row: number;
  column: number;
}

/** A `row` is an index of `printed`: the text's lines, with the margins that the reader takes off. */
export function readersNotes(text: string, printed: readonly string[]): Located[] {
  return readingOf(text).parts.flatMap((part) => {
    const { lines, numbers = [], notes } = dumpScene(part, findingsOf(part.crash), part.stacks[0]);
    return lines.flatMap((pieces, at) => {
      const texts = pieces?.map((piece) => piece.text) ?? [];
      const line = texts.join('').trimEnd();
      const row = (numbers[at] ?? 0) - 1;
      // A line that the reader had to mend, such as one that a mailer wrapped, is left unmarked.
      if (!printed[row]?.endsWith(line)) return [];
      const margin = printed[row].length - line.length;
      return (pieces ?? []).flatMap(({ text: field, note = -1 }, index): Located | [] => {
        const found = notes[note];
        const column = margin + texts.slice(0, index).join('').length;
        return found ? { note: { ...found, field }, row, column } : [];
      });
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
