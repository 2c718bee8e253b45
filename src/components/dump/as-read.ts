/** A crash's own lines as a dump figure, with none folded away, and with its fields marked. */
import type { DumpNote, DumpScene, Piece } from './scene.ts';
import { counted } from '../kit/words/counted.ts';
import type { Finding, Stack } from '../../crash/index.ts';
import { fieldsOf, type DumpField } from './known-fields.ts';
import type { OwnLine, LogPart } from '../kit/reading/reading.ts';

/** Showing more lines or characters than this would freeze the page. */
const MOST_LINES = 5000;
const MOST_CHARACTERS = 500_000;

interface Mark {
  from: number;
  to: number;
  field: DumpField;
}

/** As many as fit from the start, or from the chosen stack's top if that lies beyond them. */
export function linesThatFit(lines: OwnLine[], stack?: Stack): OwnLine[] {
  const from = (start: number): OwnLine[] => {
    let characters = 0;
    return lines
      .slice(start, start + MOST_LINES)
      .filter(({ text }) => (characters += text.length) <= MOST_CHARACTERS);
  };
  const top = lines.findIndex(({ number }) => number === stack?.frames[0]?.line);
  const opening = from(0);
  return top < opening.length ? opening : from(top);
}

function spanIn(text: string, find: DumpField['find']): [number, number] | undefined {
  if (typeof find === 'string') {
    const from = find ? text.indexOf(find) : -1;
    return from < 0 ? undefined : [from, from + find.length];
  }
  const spans = new RegExp(find, `${find.flags}d`).exec(text)?.indices;
  return spans?.[1] ?? spans?.[0];
}

export function marksOn(lines: OwnLine[], fields: DumpField[]): Map<OwnLine, Mark[]> {
  const marks = new Map<OwnLine, Mark[]>();
  for (const field of fields) {
    for (const line of lines) {
      const span = (field.line ?? line.number) === line.number && spanIn(line.text, field.find);
      if (!span) continue;
      const [from, to] = span;
      const others = marks.get(line) ?? [];
      if (others.every((other) => other.to <= from || to <= other.from)) {
        marks.set(line, [...others, { from, to, field }]);
      }
      break;
    }
  }
  return marks;
}

function piecesOf(text: string, marks: Mark[], notes: DumpNote[]): Piece[] {
  let done = 0;
  const pieces = marks
    .toSorted((a, b) => a.from - b.from)
    .flatMap(({ from, to, field: { gloss, explanation, fault } }) => {
      const before = text.slice(done, from);
      done = to;
      const note = notes.push({ gloss, explanation, fault }) - 1;
      return [{ text: before }, { text: text.slice(from, to), note }];
    });
  return [...pieces, { text: text.slice(done) }];
}

export function dumpScene(part: LogPart, findings: Finding[], stack?: Stack): DumpScene {
  const lines = linesThatFit(part.lines, stack);
  const marks = marksOn(lines, fieldsOf(part, findings, stack));
  const notes: DumpNote[] = [];
  const all = counted(part.lines.length, 'line');
  return {
    kind: 'dump',
    title:
      lines.length < part.lines.length
        ? `${lines.length.toLocaleString('en-GB')} of its ${all}. The rest are neither shown nor saved`
        : `Its own ${all}`,
    lines: lines.map((line) => piecesOf(line.text, marks.get(line) ?? [], notes)),
    numbers: lines.map(({ number }) => number),
    notes,
    whole: null,
  };
}
