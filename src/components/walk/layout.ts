import { cumsum, sum } from 'd3-array';
import { arrow } from '../../drawing/arrow.ts';
import { bow, straight } from '../../drawing/curve.ts';
import {
  compact,
  HEADING,
  line,
  moving,
  rect,
  text,
  type Mark,
  type MaybeMark,
  type Point,
  type TextStyle,
} from '../../drawing/marks.ts';
import { itemAt, NARROW_HEIGHT, PADDING, type Layout } from '../../drawing/picture.ts';
import { fits, textWidth, truncate } from '../../drawing/text.ts';
import type { Slot, WalkData, WalkStep } from './scene.ts';
import { isFound, tailOf } from './shown.ts';

/** A run of other words is drawn this many times thinner than a word. */
const THIN = 4;
const REGISTER_Y = 13;
const TOP = { wide: 54, narrow: 42 };
const TALLEST_ROW = 21;
const WIDE_HEIGHT = 480;

/** The left edge of each column. On a phone a row of the trace takes its word's place. */
interface Columns {
  isNarrow: boolean;
  size: number;
  arcs: number;
  address: number;
  cell: number;
  cellEnd: number;
  trace: number;
  end: number;
}

interface Row extends Slot {
  index: number;
  y: number;
  height: number;
}

function columnsFor(width: number, isNarrow: boolean): Columns {
  if (isNarrow) {
    const end = width - 4;
    return { isNarrow, size: 12, arcs: 22, address: 26, cell: 59, cellEnd: end, trace: 64, end };
  }
  const end = width - PADDING.wide;
  const isRoomy = width >= 1000;
  const arcs = isRoomy ? 270 : 50;
  const cell = arcs + 46;
  const cellEnd = cell + 260;
  const trace = cellEnd + (isRoomy ? 110 : 34);
  return { isNarrow, size: 13, arcs, address: arcs + 6, cell, cellEnd, trace, end };
}

/** A link keeps its digits when it is found, so a fade would only make it blink. */
const CUT = { during: [0, 0] } as const;

const ROLE_NAMES = { link: 'saved rbp', return: 'return address', stale: 'not on the chain' };

/** A link's last digits stand out, since they are what the reader must match with an address. */
function linkMarks(key: string, at: Point, value: string, style: TextStyle): Mark[] {
  const head = value.slice(0, -tailOf(value).length);
  const tail = { ...at, x: at.x + textWidth(head, style) + 1 };
  return [
    text(key, at, head, { ...style, fill: 'muted' }),
    text(`${key}-tail`, tail, tailOf(value), { ...style, bold: true }),
  ].map((mark) => moving(mark, CUT));
}

function rowMarks(row: Row, step: WalkStep, at: Columns): MaybeMark[] {
  const { index, role, value, address, printed = '', height } = row;
  const cell = { x: at.cell, y: row.y, width: at.cellEnd - at.cell, height };
  if (role === 'other') return [rect(`run-${index}`, cell, { fill: 'rule' })];

  const y = row.y + height / 2;
  const [found, lit] = [isFound(row, step), step.lit.includes(index)];
  const colour = lit ? 'focus' : found && role !== 'stale' ? 'ink' : 'muted';
  const code = { size: at.size, mono: true, fill: colour } as const;
  const isLink = found && role === 'link';
  const isNamed = found && printed !== '';
  const isReplaced = isNamed && at.isNarrow;
  const room = at.end - at.trace - 2;
  const name = fits(printed, room, code) ? printed : printed.replace(/ \[.*/, '');
  const inCell = { x: at.cell + 5, y };
  const later = { during: [0.55, 1] } as const;
  return [
    rect(`cell-${index}`, cell, { fill: lit ? 'focus-wash' : 'surface', stroke: 'rule' }),
    text(`address-${index}`, { x: at.address, y }, tailOf(address), { ...code, bold: isLink }),
    ...(isLink ? linkMarks(`link-${index}`, inCell, value, code) : []),
    !isLink &&
      !isReplaced &&
      moving(text(`value-${index}`, inCell, value, code), role === 'link' ? CUT : {}),
    found &&
      !isReplaced &&
      text(`role-${index}`, { x: at.cellEnd - 6, y }, ROLE_NAMES[role], {
        size: at.size,
        fill: lit ? 'focus' : 'muted',
        anchor: 'end',
      }),
    ...(isNamed && !at.isNarrow
      ? arrow(`names-${index}`, straight({ x: at.cellEnd + 4, y }, { x: at.trace - 8, y }), {
          colour,
          dashed: role === 'stale',
          ...later,
        })
      : []),
    isNamed &&
      moving(text(`row-${index}`, { x: at.trace, y }, truncate(name, room, code), code), later),
  ];
}

/** From `RBP` to the first link, and from each link to the next. */
function hopMarks(links: Row[], step: WalkStep, { arcs, isNarrow }: Columns): Mark[] {
  const levels = [REGISTER_Y, ...links.map(({ y, height }) => y + height / 2)];
  return links.slice(0, step.hops).flatMap(({ index }, hop) => {
    const [from = 0, to = 0] = levels.slice(hop);
    const curve = bow({ x: arcs, y: from + 3 }, { x: arcs, y: to - 3 }, isNarrow ? -15 : -26);
    const colour = step.lit.includes(index + 1) ? 'focus' : 'muted';
    return arrow(`hop-${hop}`, curve, { colour, width: 1.8, during: [0, 0.6] });
  });
}

/** Each frame's function, beside the words that are its own. */
function frameMarks(owners: string[], rows: Row[], step: WalkStep, at: Columns): MaybeMark[] {
  return owners.slice(0, step.hops + 1).flatMap((owner, frame) => {
    const own = rows.filter((row) => row.frame === frame);
    const [first] = own;
    if (!first) return [];
    const y = first.y + sum(own, ({ height }) => height) / 2;
    const style = { size: at.size, mono: true, fill: frame === 0 ? 'fault' : 'ink' } as const;
    const [left, right] = [
      { x: PADDING.wide, y: first.y },
      { x: at.cell, y: first.y },
    ];
    return [
      line(`edge-${frame}`, left, right, { stroke: 'rule' }),
      text(`owner-${frame}`, { x: PADDING.wide, y }, truncate(owner, 210, style), style),
    ];
  });
}

export const layout: Layout<WalkData> = ({ start, owners, slots, steps }, position, viewport) => {
  const step = itemAt(steps, position.step, 'step');
  const at = columnsFor(viewport.width, viewport.mode === 'narrow');
  const top = at.isNarrow ? TOP.narrow : TOP.wide;
  const roomy = viewport.mode === 'slide' ? viewport.targetHeight : WIDE_HEIGHT;
  const shares = slots.map(({ role }) => (role === 'other' ? 1 / THIN : 1));
  const fitted = ((at.isNarrow ? NARROW_HEIGHT : roomy) - top - 4) / sum(shares);
  const unit = Math.max(at.size + 4, Math.min(TALLEST_ROW, fitted));
  const ends = cumsum(shares);
  const rows = slots.map((slot, index) => {
    const height = unit * (shares[index] ?? 0);
    return { ...slot, index, height, y: top + unit * (ends[index] ?? 0) - height };
  });
  const hasFrames = at.arcs > 200;
  const register = { size: at.size, mono: true, fill: step.hops === 1 ? 'focus' : 'ink' } as const;
  const headingY = top - 11;
  const heading = (key: string, x: number, words: string): Mark =>
    text(key, { x, y: headingY }, words, { ...HEADING, size: at.size });
  const marks = compact([
    text('rbp', { x: at.address, y: REGISTER_Y }, 'rbp', register),
    ...linkMarks('start', { x: at.cell + 5, y: REGISTER_Y }, start, register),
    text('register', { x: at.cellEnd - 6, y: REGISTER_Y }, 'the register', {
      ...HEADING,
      size: at.size,
      anchor: 'end',
    }),
    hasFrames && heading('frames', PADDING.wide, 'Whose frame'),
    heading('addresses', at.address, 'At'),
    heading('stack', at.cell + 5, 'The stack. Grey bands are words left out'),
    !at.isNarrow && heading('trace', at.trace, 'The oops’s call trace'),
    ...(hasFrames ? frameMarks(owners, rows, step, at) : []),
    ...rows.flatMap((row) => rowMarks(row, step, at)),
    ...hopMarks(
      rows.filter(({ role }) => role === 'link'),
      step,
      at,
    ),
  ]);
  return { height: Math.round(top + unit * sum(shares) + 4), marks, duration: 1100 };
};
