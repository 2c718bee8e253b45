/** What the crash reader already says about a report's fields, as the notes of a dump figure. */
import { linesOf } from '../../components/dump/lines.ts';
import { findingsOf, type Crash } from '../../crash/index.ts';
import { dumpScene } from '../../features/reader/report/dump.ts';
import { readingOf } from '../../features/reader/report/reading.ts';
import type { FirstEvidence } from './first-evidence.ts';
import type { MainTrace } from './main-trace.ts';

const SHOWN_WHOLE = 16;
/** Notes that are this many lines apart, or fewer, share an excerpt. */
const NEAR = 8;

export interface FirstNote {
  /** Its line in the text, from 0. */
  row: number;
  note: { field: string; gloss: string; explanation: string; fault?: true };
}

/** Those that mark the fault come first. The rows of the stack are left to its own figure. */
export function firstNotes(text: string, crash: Crash, main?: MainTrace): FirstNote[] {
  const { parts } = readingOf(text);
  const headline = crash.incidents[crash.stacks[main?.trace ?? -1]?.incident ?? 0]?.line;
  const part = parts.find(({ incident }) => incident?.line === headline) ?? parts[0];
  if (!part) return [];
  const { lines, numbers = [], notes } = dumpScene(part, findingsOf(part.crash));
  const shown = linesOf(text);
  const found = lines.flatMap((pieces, at) =>
    (pieces ?? []).flatMap(({ text: field, note = -1 }, index, all): FirstNote | [] => {
      const { gloss, explanation = '', fault } = notes[note] ?? {};
      const row = shown.findIndex((line) => line.includes(field));
      const upTo = all.slice(0, index + 1).map((piece) => piece.text);
      // A note marks the first match of its text, which must be the one that the reader meant.
      const marked = shown[row]?.split(field)[0] + field;
      if (!gloss || row + 1 !== numbers[at] || !marked.endsWith(upTo.join('').trimStart()))
        return [];
      return { row, note: { field, gloss, explanation, fault: fault || undefined } };
    }),
  );
  return found.sort((a, b) => Number(b.note.fault ?? 0) - Number(a.note.fault ?? 0));
}

/** The parts of a long text that hold these notes. */
export function excerptsRound(notes: FirstNote[], lines: string[]): FirstEvidence['excerpts'] {
  if (lines.length <= SHOWN_WHOLE) return undefined;
  const excerpts: { from: string; to?: string }[] = [];
  let before = -Infinity;
  for (const { row, note } of notes.toSorted((a, b) => a.row - b.row)) {
    const last = excerpts.at(-1);
    if (!last || row - before > NEAR) excerpts.push({ from: note.field });
    else if (row > before) last.to = note.field;
    before = row;
  }
  return excerpts;
}
