/** Draws the Code bytes being tried against the listing. */
import {
  compact,
  group,
  line,
  moving,
  rect,
  text,
  type Attrs,
  type Mark,
  type Point,
} from '../../drawing/marks.ts';
import type { Colour } from '../../drawing/palette.ts';
import {
  itemAt,
  NARROW_HEIGHT,
  PADDING,
  type Picture,
  type Viewport,
} from '../../drawing/picture.ts';
import { textWidth } from '../../drawing/text.ts';
import {
  firstRow,
  fitted,
  heading,
  isShown,
  pointerMark,
  listingMarks,
  rowY,
  SCROLL,
  type ListingArea,
} from './listing.ts';
import type { Landing, MatchData, ByteMatch } from './scene.ts';

const LOOKS: Record<ByteMatch | 'untried', { ink: Colour; box: Attrs }> = {
  untried: { ink: 'ink', box: { fill: 'surface', stroke: 'faint' } },
  same: { ink: 'actor2', box: { fill: 'actor2-wash', stroke: 'actor2' } },
  different: { ink: 'muted', box: { fill: 'wash', stroke: 'wash' } },
  blank: {
    ink: 'actor3',
    box: { fill: 'actor3-wash', stroke: 'actor3', 'stroke-dasharray': '3 2' },
  },
};
const TALLY: [ByteMatch, string][] = [
  ['same', 'match'],
  ['different', 'differ'],
  ['blank', 'filled in by the loader'],
];

interface Plan {
  area: ListingArea;
  size: number;
  /** The distance from one byte to the next. */
  step: number;
  /** Where each column starts, from the left of the listing. */
  at: Record<'decimal' | 'hex' | 'address' | 'text' | 'file' | 'code', number>;
  textWidth: number;
  /** How far a row's words sit above its middle, and its bytes below. */
  split: number;
  /** Where a byte stands in the Code line, before it is laid on the listing. */
  home(index: number): Point;
}

function planFor({ steps, rows, code }: MatchData, step: number, { width, mode }: Viewport): Plan {
  const x = PADDING[mode];
  const inner = width - 2 * x;
  const count = mode !== 'narrow' ? 12 : 7;
  const area = { x, width: inner, count, first: firstRow(steps, step, count) };
  if (mode === 'narrow') {
    const perLine = Math.ceil(code.length / 2);
    return {
      area: { ...area, y: 76, pitch: 42 },
      size: 12,
      step: 18,
      at: { decimal: 18, hex: 50, address: 94, text: 134, file: 8, code: inner / 2 + 9 },
      textWidth: inner - 134,
      split: 9,
      home: (index) => ({
        x: x + 56 + (index % perLine) * 24,
        y: 15 + Math.floor(index / perLine) * 21,
      }),
    };
  }
  const bytes = Math.max(...rows.map((row) => row.bytes.length)) * 26 + 16;
  const file = Math.min(inner - 2 * bytes, 570);
  return {
    area: { ...area, y: 76, pitch: 24 },
    size: 14,
    step: 26,
    at: { decimal: 22, hex: 80, address: 144, text: 204, file, code: file + bytes },
    textWidth: file - 212,
    split: 0,
    home: (index) => ({ x: x + 156 + index * 28, y: 25 }),
  };
}

/** One Code byte in a box, coloured by how it matches. */
function chip(key: string, at: Point, byte: string, look: keyof typeof LOOKS, plan: Plan): Mark {
  const { ink, box } = LOOKS[look];
  const style = { size: plan.size, mono: true, anchor: 'middle', fill: ink } as const;
  const [half, height] = [plan.step / 2 - 1, plan.size + 5];
  return group(key, at, [
    rect('box', { x: -half, y: -height / 2, width: 2 * half, height }, { rx: 3, ...box }),
    text('byte', { x: 0, y: 0 }, byte, style),
    look === 'different' &&
      line('struck', { x: -half, y: 6 }, { x: half, y: -6 }, { stroke: 'faint' }),
  ]);
}

/** The Code line stays as printed, and a copy of each byte travels. */
function codeMarks(code: readonly string[], landings: readonly Landing[], plan: Plan): Mark[] {
  const { area, at, step, split, size } = plan;
  const printed = landings.length === 0 ? [] : code;
  const originals = printed.map((byte, index) =>
    text(`printed-${index}`, plan.home(index), byte, { size, mono: true, anchor: 'middle' }),
  );
  const chips = code.flatMap((byte, index) => {
    const landing = landings[index];
    if (landing && !isShown(area, landing.row)) return [];
    const point = landing
      ? {
          x: area.x + at.code + (landing.column + 0.5) * step,
          y: rowY(area, landing.row) + split,
        }
      : plan.home(index);
    const start = 0.15 + (0.35 * index) / code.length;
    const mark = chip(`code-${index}`, point, byte, landing?.verdict ?? 'untried', plan);
    return moving(mark, { during: [start, start + 0.5] });
  });
  return [...originals, ...chips];
}

function tallyMarks(landings: readonly Landing[], { x, y }: Point, size: number): Mark[] {
  let left = x;
  return TALLY.flatMap(([verdict, words]) => {
    const count = landings.filter((landing) => landing.verdict === verdict).length;
    if (count === 0) return [];
    const label = `${count}${verdict === 'same' ? ` of ${landings.length}` : ''} ${words}`;
    const font = { size, bold: true, fill: LOOKS[verdict].ink };
    const mark = group(`tally-${label}`, { x: left, y }, [
      rect('key', { x: 0, y: -6, width: 12, height: 12 }, { rx: 3, ...LOOKS[verdict].box }),
      text('count', { x: 18, y: 0 }, label, font),
    ]);
    left += textWidth(label, font) + 34;
    return moving(mark, { during: [0.8, 1] });
  });
}

export function matchPicture(data: MatchData, step: number, viewport: Viewport): Picture {
  const focus = itemAt(data.steps, step, 'step');
  const plan = planFor(data, step, viewport);
  const { area, at, size, split } = plan;
  const wide = viewport.mode !== 'narrow';
  const font = { size, mono: true };
  const rows = listingMarks(data.rows, area, (row, index) => {
    const current = index === focus.row;
    const ink = current && focus.faulted ? 'fault' : 'ink';
    const aside = { ...font, fill: current ? ink : 'muted', bold: current } as const;
    const landings = focus.landings.filter((each) => each.row === index);
    const y = -split;
    return [
      text('decimal', { x: at.decimal, y }, `+${row.offset}`, aside),
      text('hex', { x: at.hex, y }, `+0x${row.offset.toString(16)}`, aside),
      text('address', { x: at.address, y }, row.address, aside),
      text('text', { x: at.text, y }, fitted(row, plan.textWidth, font), { ...font, fill: ink }),
      ...row.bytes.map((byte, column) => {
        const { verdict } = landings.find((each) => each.column === column) ?? {};
        const point = { x: at.file + (column + 0.5) * plan.step, y: split };
        const fill = verdict ? LOOKS[verdict].ink : 'muted';
        const bold = verdict === 'same' || verdict === 'blank';
        return text(`byte-${column}`, point, byte, { ...font, anchor: 'middle', fill, bold });
      }),
    ];
  });
  const title = (column: keyof Plan['at'], label: string, inset = 0): Mark =>
    heading(column, { x: area.x + at[column] + inset, y: 64 }, label);
  const tally = { x: area.x + (wide ? at.file : 0), y: NARROW_HEIGHT - 16 };
  const codeTitle = wide ? "The oops's Code line" : 'Code:';
  const marks = compact([
    text('code', { x: area.x, y: plan.home(0).y }, codeTitle, { size: 14, bold: true }),
    line('rule', { x: 0, y: 50 }, { x: viewport.width, y: 50 }, { stroke: 'rule' }),
    title('file', 'Bytes in the file', 3),
    title('code', 'Bytes in the oops', 3),
    wide && title('decimal', 'Offset'),
    wide && title('hex', 'in hex'),
    wide && title('address', 'Address'),
    wide && title('text', 'Instruction'),
    moving(pointerMark(area, focus), { during: SCROLL }),
    ...rows,
    ...tallyMarks(focus.landings, tally, wide ? 16 : 13),
    ...codeMarks(data.code, focus.landings, plan),
  ]);
  return { height: NARROW_HEIGHT, marks, duration: 1600 };
}
