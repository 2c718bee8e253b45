/** Dumps and code. They stay text, so that a trainer can copy from them and mark them up. */
import { range, sum } from 'd3-array';
import type { DumpScene, Piece } from '../../components/dump/scene.ts';
import { UPTIME } from '../../components/dump/uptime.ts';
import { plain } from '../../components/kit/words/inline.ts';
import { readSketchLine } from '../../components/prose/sketch.ts';
import { CODE_TITLES } from '../../components/prose/titles.ts';
import { fitListing, fitTable, fitText, listingRoom } from './fit.ts';
import { runsOf, styled, wordsOf, type Paragraph, type Style } from './runs.ts';
import { below, BODY, INNER, MARGIN, type Slide, type TextShape } from './slide.ts';
import { label } from './table-slides.ts';

type Line = Piece[] | null;

const CODE_WIDTH = 560;
const MOST_DUMP_SLIDES = 2;
const ROOM = listingRoom(BODY);

/** In about equal parts of at most `most` rows. An item may take several rows. */
function pagesOf<Item>(items: Item[], rowsOf: (item: Item) => number, most: number): Item[][] {
  const total = sum(items, rowsOf);
  const share = total / Math.ceil(total / most);
  const pages: Item[][] = [];
  let used = Infinity;
  for (const item of items) {
    if (used >= share || used + rowsOf(item) > most) {
      pages.push([]);
      used = 0;
    }
    pages.at(-1)?.push(item);
    used += rowsOf(item);
  }
  return pages;
}

/** A line as printed, and the glosses of its fields: after it if there is room, or else under it. */
function dumpRows({ notes }: DumpScene, line: Line, columns = ROOM.columns): Paragraph[] {
  const printed: Paragraph = [];
  const glosses: Paragraph = [];
  for (const { text, note: index = -1 } of line ?? [{ text: '…' }]) {
    const note = notes[index];
    const colour = note?.fault ? 'fault' : 'focus';
    printed.push(
      note
        ? { text, bold: true, colour, highlight: `${colour}-wash` }
        : { text: text.replace(UPTIME, '$2') },
    );
    if (note)
      glosses.push({
        text: `${glosses[0] ? ' · ' : ''}${plain(note.gloss)}`,
        italic: true,
        colour,
      });
  }
  if (!glosses[0]) return [printed];
  const beside = [...printed, { text: '  ← ', colour: 'muted' } as const, ...glosses];
  return wordsOf(beside).length <= columns
    ? [beside]
    : [printed, [{ text: '  ↑ ', colour: 'muted' }, ...glosses]];
}

/** A gloss goes under its line also where that lets the type be larger. */
function largestListing(scene: DumpScene, lines: Line[]): TextShape {
  // Nothing may come between a line and a caret that points into it.
  const isPointedAt = (at: number): boolean => wordsOf(lines[at + 1] ?? []).includes(' ^');
  return range(ROOM.columns, 0, -10)
    .map((columns) =>
      lines.flatMap((line, at) => dumpRows(scene, line, isPointedAt(at) ? ROOM.columns : columns)),
    )
    .filter((rows) => rows.length <= ROOM.rows)
    .map((rows) => fitListing(rows, BODY, 24))
    .reduce((best, each) => (each.size > best.size ? each : best));
}

/** The lines within `reach` of a marked one, with one gap for each stretch that is left out. */
function nearMarks(lines: Line[], reach: number): Line[] {
  const isMarked = (line: Line): boolean => line?.some(({ note }) => note !== undefined) ?? false;
  return lines
    .map((line, at) =>
      lines.slice(Math.max(0, at - reach), at + reach + 1).some(isMarked) ? line : null,
    )
    .filter((line, at, all) => line ?? all[at - 1] !== null);
}

function explanations({ notes }: DumpScene, lines: Line[]): string[] {
  return lines
    .flatMap((line) => line ?? [])
    .flatMap(({ text, note: index = -1 }) => {
      const note = notes[index];
      return note ? `Point at “${text}”. ${wordsOf(runsOf(note.explanation, note.claim))}` : [];
    });
}

/** One line that is too long for a slide is taken apart, with each field beside its gloss. */
function fieldsSlide(scene: DumpScene, line: Piece[]): Slide {
  const rows = line.flatMap(({ text, note: index = -1 }) => {
    const note = scene.notes[index];
    if (!note) return [];
    const paragraphs = [[{ text, mono: true }]];
    return { label: label(plain(note.gloss), note.fault ? 'fault' : 'focus'), paragraphs };
  });
  return {
    title: runsOf(scene.title),
    shapes: [fitTable(rows, BODY, 22)],
    notes: [
      'These are the fields of one line, from left to right.',
      ...explanations(scene, [line]),
    ],
  };
}

export function dumpSlides(scene: DumpScene): Slide[] {
  const [only] = scene.lines.length === 1 ? scene.lines : [];
  if (only && wordsOf(only).length > ROOM.columns) return [fieldsSlide(scene, only)];
  const pagesWithin = (reach: number): Line[][] =>
    pagesOf(nearMarks(scene.lines, reach), (line) => dumpRows(scene, line).length, ROOM.rows);
  const reaches = [Infinity, ...range(ROOM.rows, 0, -1)];
  const pages = pagesWithin(
    reaches.find((reach) => pagesWithin(reach).length <= MOST_DUMP_SLIDES) ?? 0,
  );
  return pages.map((lines, page) => {
    const counter = pages.length > 1 ? `   ${page + 1} of ${pages.length}` : '';
    const listing = largestListing(scene, lines);
    const y = BODY.y + Math.round((BODY.height - listing.box.height) * 0.35);
    return {
      title: [...runsOf(scene.title), { text: counter, small: true, colour: 'muted' }],
      shapes: [{ ...listing, box: { ...listing.box, y } }],
      notes: [
        'Give the room a minute to read. The words in italics are ours, and “…” is a cut.',
        ...explanations(scene, lines),
      ],
    };
  });
}

const CHANGES: Record<'+' | '-', Style & { verb: string }> = {
  '+': { verb: 'added', bold: true, colour: 'actor2', highlight: 'actor2-wash' },
  '-': { verb: 'removed', colour: 'muted', highlight: 'rule' },
};

function codeLine(line: string, language: string): { runs: Paragraph; note?: string } {
  const { code, comment, faults, change } = readSketchLine(line, language);
  const runs: Paragraph = [{ text: code }, { text: comment, italic: true }];
  if (faults)
    return {
      runs: styled(runs, { colour: 'fault', highlight: 'fault-wash' }),
      note: `Point at the red line, where it fails: ${code.trim()}`,
    };
  if (!change) return { runs };
  const { verb, ...style } = CHANGES[change];
  return { runs: styled(runs, style), note: `Point at the ${verb} line: ${code.slice(1).trim()}` };
}

/** A fenced block, with the paragraph that leads up to it. */
export function codeSlides(
  title: string,
  code: string,
  language: string,
  lead: Paragraph,
): Slide[] {
  return pagesOf(code.split('\n'), () => 1, ROOM.rows).map((page) => {
    const lines = page.map((line) => codeLine(line, language));
    const runs = lines.map((line) => line.runs);
    const { columns } = listingRoom({ ...BODY, width: CODE_WIDTH });
    const isTall = page.length > 8;
    const hasRoom = !isTall || page.every((line) => line.length <= columns);
    const column = { ...BODY, y: BODY.y + 8, width: INNER - CODE_WIDTH - 24, height: 450 };
    const prose = fitText([lead], isTall ? column : { ...BODY, height: 190 }, 24);
    const rest = isTall
      ? { ...BODY, x: MARGIN + INNER - CODE_WIDTH, width: CODE_WIDTH }
      : below(prose, 20);
    const notes = lines.flatMap(({ note }) => note ?? []);
    return {
      title: [{ text: title }],
      // The argument needs its sketches, but can do without any other listing.
      spare: CODE_TITLES[language] ? undefined : [wordsOf(lead), page.join('\n')],
      shapes:
        wordsOf(lead) && hasRoom
          ? [prose, fitListing(runs, rest, 28)]
          : [fitListing(runs, BODY, 28)],
      notes: [
        ...(hasRoom ? [] : [wordsOf(lead)]),
        ...(notes[0] ? notes : ['Read the lines out from the top, pointing at each.']),
      ],
    };
  });
}
