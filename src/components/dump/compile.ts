import { range } from 'd3-array';
import { z } from 'astro/zod';
import { checkEach, Faults, refuse } from '../../model/faults.ts';
import { claim, CRASH_FILE, prose, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import { brief } from './brief.ts';
import { linesOf } from './lines.ts';
import { readersNotes, withRoomFor } from './readers-notes.ts';
import type { DumpNote, DumpScene, Piece } from './scene.ts';

const note = z.strictObject({
  /** The text to mark, exactly as printed. */
  field: words,
  /** More text from the same line, where `field` stands on several. */
  line: words.optional(),
  /** A few words that say what it is. */
  gloss: words.max(40),
  /** What the reader is told on opening it. */
  explanation: prose,
  claim,
  /** Marks it in red, as the fault itself. */
  fault: z.boolean().optional(),
});

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words,
  /** The text file of the lesson to show. */
  file: words.default(CRASH_FILE),
  /** The parts to show, in order: each from one line's text to another's. Defaults to all. */
  excerpts: z
    .array(
      z.strictObject({
        /** Text on its first line, which is looked for after the excerpt before. */
        from: words,
        /** Text on its last line. Without it, the excerpt is one line. */
        to: words.optional(),
      }),
    )
    .optional(),
  /** Hides the argument words and source folders of WinDbg's x64 rows. */
  brief: z.boolean().default(false),
  /** The fields that the reader can open: at least one, unless it is `glossed`. They may not overlap. */
  notes: z.array(note).default([]),
  /** Adds what the crash reader says about each field that it knows, where your notes leave room. */
  glossed: z.boolean().default(false),
});

type Description = z.output<typeof schema>;
type Note = z.output<typeof note>;

/** The indexes of the lines to show. Null stands for some that are left out. */
function excerpt(all: string[], { excerpts, file }: Description): (number | null)[] {
  if (!excerpts) return range(all.length);
  const lineWith = (text: string, start: number): number => {
    const found = all.findIndex((line, index) => index >= start && line.includes(text));
    if (found >= 0) return found;
    const earlier = all.findIndex((line) => line.includes(text));
    const advice =
      earlier < 0 ? '' : ` It is on line ${earlier + 1}: list the excerpts in the text's order.`;
    throw new Error(
      `An excerpt looks for "${text}", which is not in ${file} from line ${start + 1} on.${advice}`,
    );
  };
  let next = 0;
  return checkEach(excerpts, ({ from, to }, order) => {
    const first = lineWith(from, next);
    const skipped = order > 0 && first > next;
    next = 1 + (to ? lineWith(to, first) : first);
    return [...(skipped ? [null] : []), ...range(first, next)];
  }).flat();
}

/** A note that is nowhere in the file is wrong whatever the excerpts come to. */
function shownLines(all: string[], description: Description): (number | null)[] {
  try {
    return excerpt(all, description);
  } catch (error) {
    throw new Faults([
      error,
      ...description.notes.flatMap((each) => lost(each, all, description) || []),
    ]);
  }
}

function rowOf({ field, line = '' }: Note, lines: (string | null)[]): number {
  return lines.findIndex((each) => each?.includes(field) && each.includes(line));
}

function lost(
  note: Note,
  lines: (string | null)[],
  { file, excerpts }: Description,
): string | false {
  return (
    rowOf(note, lines) < 0 &&
    `A note marks "${note.field.replaceAll('\n', '\\n')}", which is not in the lines shown from ${file}. Quote it as it is printed${excerpts ? ', and widen "excerpts" to hold its line' : ''}.`
  );
}

export function compile(description: Description, materials: Materials): DumpScene {
  const whole = materials.text(description.file).trimEnd();
  const all = linesOf(whole);
  const printed = description.brief ? all.map(brief) : all;
  const indexes = shownLines(printed, description);
  const shown = indexes.map((index) => printed[index ?? -1] ?? null);
  const faults = description.notes.map((note) => lost(note, shown, description));
  if (description.notes.length === 0 && !description.glossed)
    faults.push('notes: give at least one, or set "glossed".');
  const own = description.notes.map((note) => {
    const row = rowOf(note, shown);
    return { note, row, column: shown[row]?.indexOf(note.field) ?? 0 };
  });

  const readers = description.glossed ? readersNotes(whole, printed) : [];
  const located = withRoomFor(
    own,
    readers.map((each) => ({ ...each, row: indexes.indexOf(each.row) })),
  );

  const notes: DumpNote[] = [];
  const lines = shown.map((line, row) => {
    if (line === null) return null;
    const pieces: Piece[] = [];
    let done = 0;
    for (const { note, column } of located
      .filter((each) => each.row === row)
      .sort((a, b) => a.column - b.column)) {
      if (column < done) faults.push(`Two notes overlap at "${note.field}".`);
      pieces.push(
        { text: line.slice(done, column) },
        { text: note.field, note: notes.push(note) - 1 },
      );
      done = column + note.field.length;
    }
    return [...pieces, { text: line.slice(done) }];
  });
  refuse(faults);
  return {
    kind: 'dump',
    title: description.title,
    lines,
    notes,
    whole: description.excerpts || description.brief ? whole : null,
  };
}
