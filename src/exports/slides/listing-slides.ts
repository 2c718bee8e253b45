/** Dumps and code. They stay text, so that a trainer can copy from them and mark them up. */
import { sum } from 'd3-array';
import type { DumpScene, Piece } from '../../components/dump/scene.ts';
import { plain } from '../../components/kit/words/inline.ts';
import { readSketchLine } from '../../components/prose/sketch.ts';
import type { Box } from '../../drawing/marks.ts';
import { fitAlike, fitListing, fitText, listingRows } from './fit.ts';
import { runsOf, styled, wordsOf, type Paragraph, type Style } from './runs.ts';
import { below, BODY, INNER, MARGIN, type Slide, type TextShape } from './slide.ts';

const CODE_WIDTH = 560;
/** How many rows of 15-point type fit under a dump's caption, and in a column of code. */
const MOST_ROWS = { dump: 19, code: 24 };

/** In about equal parts, each short enough for one slide once its long lines have wrapped. */
function pagesOf<Line>(lines: Line[], rowsOf: (line: Line) => number, most: number): Line[][] {
  const total = sum(lines, rowsOf);
  const share = total / Math.ceil(total / most);
  const pages: Line[][] = [];
  let used = Infinity;
  for (const line of lines) {
    if (used >= share || used + rowsOf(line) > most) {
      pages.push([]);
      used = 0;
    }
    pages.at(-1)?.push(line);
    used += rowsOf(line);
  }
  return pages;
}

/** A short dump sits a little above the middle of its area, and not squeezed under the caption. */
function placedListing(lines: Paragraph[], area: Box): TextShape {
  const shape = fitListing(lines, area, 26);
  const y = area.y + Math.round((area.height - shape.box.height) * 0.35);
  return { ...shape, box: { ...shape.box, y } };
}

/** A page of the dump whole, and then with each of its marked fields explained in turn. */
function dumpPage({ title, notes }: DumpScene, lines: (Piece[] | null)[]): Slide[] {
  const fields = lines.flatMap((pieces, row) =>
    (pieces ?? []).flatMap(({ text, note: index = -1 }) => {
      const note = notes[index];
      return note ? [{ ...note, text, index, row }] : [];
    }),
  );
  const listing = (current?: number): Paragraph[] =>
    lines.map((pieces) =>
      (pieces ?? [{ text: '…' }]).map(({ text, note }) => {
        if (note === undefined || (current ?? note) !== note)
          return { text, colour: current === undefined ? 'ink' : 'muted' };
        const hue = notes[note]?.fault ? 'fault' : 'focus';
        return current === undefined
          ? { text, colour: 'focus', highlight: 'focus-wash' }
          : { text, bold: true, colour: 'surface', highlight: hue };
      }),
    );
  const explanations = fields.map(({ gloss, explanation, claim, fault }) => [
    ...styled(runsOf(`${gloss}: `), { bold: true, colour: fault ? 'fault' : 'focus' }),
    ...runsOf(explanation, claim),
  ]);
  const opening = runsOf(
    fields[0] ? 'What can you tell from the marked fields?' : 'Nothing is marked in this part.',
  );
  const captions = fitAlike([opening, ...explanations], { ...BODY, height: 84 }, 22);
  return captions.map((caption, order) => {
    const field = fields[order - 1];
    const counter = field ? `   ${field.index + 1} of ${notes.length}` : '';
    return {
      title: [...runsOf(title), { text: counter, small: true, colour: 'muted' }],
      shapes: [caption, placedListing(listing(field?.index), below(caption, 10))],
      notes: field
        ? [
            `Point at “${field.text}” on line ${field.row + 1}: ${plain(field.gloss)}.`,
            ...(field.fault ? ['It is red because it is part of the fault itself.'] : []),
          ]
        : [
            fields[0]
              ? 'Give the room a minute to read. The next slides take the marked fields one by one.'
              : 'Skim this part, and go on.',
          ],
    };
  });
}

export function dumpSlides(scene: DumpScene): Slide[] {
  const rowsOf = (pieces: Piece[] | null): number => listingRows(wordsOf(pieces ?? []), INNER);
  return pagesOf(scene.lines, rowsOf, MOST_ROWS.dump).flatMap((lines) => dumpPage(scene, lines));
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
  const rowsOf = (line: string): number => listingRows(line, CODE_WIDTH);
  return pagesOf(code.split('\n'), rowsOf, MOST_ROWS.code).map((page) => {
    const lines = page.map((line) => codeLine(line, language));
    const runs = lines.map((line) => line.runs);
    const isTall = page.length > 8;
    const column = { ...BODY, y: BODY.y + 8, width: INNER - CODE_WIDTH - 24, height: 450 };
    const prose = fitText([lead], isTall ? column : { ...BODY, height: 190 }, 24);
    const rest = isTall
      ? { ...BODY, x: MARGIN + INNER - CODE_WIDTH, width: CODE_WIDTH }
      : below(prose, 20);
    const notes = lines.flatMap(({ note }) => note ?? []);
    return {
      title: [{ text: title }],
      shapes: wordsOf(lead) ? [prose, fitListing(runs, rest, 28)] : [fitListing(runs, BODY, 28)],
      notes: notes[0] ? notes : ['Read the lines out from the top, pointing at each.'],
    };
  });
}
