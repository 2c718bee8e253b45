/** Draws instructions running: values fly between registers, the stack and memory. */
import { arrow } from '../../drawing/arrow.ts';
import { bow } from '../../drawing/curve.ts';
import {
  atOrigin,
  compact,
  DASHED,
  group,
  moving,
  path,
  rect,
  text,
  translate,
  type Box,
  type Mark,
  type Point,
  type TextStyle,
} from '../../drawing/marks.ts';
import {
  itemAt,
  NARROW_HEIGHT,
  PADDING,
  type Picture,
  type Viewport,
} from '../../drawing/picture.ts';
import { textWidth, truncate } from '../../drawing/text.ts';
import {
  firstRow,
  fitted,
  heading,
  pointerMark,
  listingMarks,
  type ListingArea,
} from './listing.ts';
import type { StorageCell, Content, RunData, RunStep } from './scene.ts';

/** Browsers clamp opacity to 1, so a value that fades in towards 40 is solid almost at once. */
const SOLID_IN_FLIGHT = 40;
const HEADING_HEIGHT = 24;

interface Plan {
  height: number;
  area: ListingArea;
  size: number;
  cell: { width: number; height: number };
  pitch: number;
  /** The top left of each panel's first cell. */
  panels: Record<'registers' | 'stack' | 'memory', Point>;
}

function planFor(data: RunData, step: number, { width, mode }: Viewport): Plan {
  const x = PADDING[mode];
  const { registers, stack, memory } = data;
  const area = (count: number): Pick<ListingArea, 'x' | 'count' | 'first'> => ({
    x,
    count,
    first: firstRow(data.steps, step, count),
  });
  if (mode === 'narrow') {
    const pitch = 20;
    const below = NARROW_HEIGHT - 4 - memory.length * pitch;
    const y = below - HEADING_HEIGHT - Math.max(registers.length, stack.length) * pitch;
    const count = Math.floor((y - HEADING_HEIGHT - 4) / pitch);
    return {
      height: NARROW_HEIGHT,
      area: { ...area(count), y: 6, width: width - 2 * x, pitch },
      size: 12,
      cell: { width: 92, height: 18 },
      pitch,
      panels: {
        registers: { x: x + 30, y },
        stack: { x: width - x - 130, y },
        memory: { x: x + 66, y: below },
      },
    };
  }
  const [y, pitch] = [40, 27];
  const below = y + registers.length * pitch + HEADING_HEIGHT + 12;
  const height = Math.max(below + memory.length * pitch, y + stack.length * pitch, 320) + 14;
  const middle = Math.round(width * 0.47);
  return {
    height,
    area: { ...area(Math.floor((height - y - 8) / 24)), y, width: middle - 130, pitch: 24 },
    size: 14,
    cell: { width: 124, height: 23 },
    pitch,
    panels: {
      registers: { x: middle, y },
      stack: { x: width - Math.round(width * 0.07) - 130, y },
      memory: { x: middle, y: below },
    },
  };
}

function boxesOf(data: RunData, { panels, pitch, cell }: Plan): Map<string, Box> {
  return new Map(
    (['registers', 'stack', 'memory'] as const).flatMap((panel) =>
      data[panel].map(({ id }, index): [string, Box] => [
        id,
        { ...cell, x: panels[panel].x, y: panels[panel].y + index * pitch },
      ]),
    ),
  );
}

/** The share of the transition in which one row's instruction acts. */
function turnOf(row: number, { first, last }: RunStep): [number, number] {
  const count = last - first + 1;
  return [(row - first) / count, (row - first + 1) / count];
}

function cellMark(
  { id, label, note }: StorageCell,
  box: Box,
  size: number,
  state: 'unused' | 'used' | 'fault',
): Mark {
  const y = box.height / 2;
  const fill = state === 'fault' ? 'fault' : 'muted';
  const look =
    state === 'unused' ? ({ stroke: 'rule', ...DASHED } as const) : ({ stroke: 'faint' } as const);
  return group(`cell-${id}`, box, [
    rect('box', atOrigin(box), { rx: 4, ...look }),
    text('label', { x: -7, y }, label, { size, mono: true, anchor: 'end', fill }),
    note && text('note', { x: box.width + 8, y }, note, { size, mono: true, fill }),
  ]);
}

/** Text in the middle of a cell's box. */
function cellText(key: string, box: Box, words: string, style: TextStyle): Mark {
  return text(key, { x: box.width / 2, y: box.height / 2 }, words, { ...style, anchor: 'middle' });
}

function valueMark(content: Content, box: Box, size: number, fresh: boolean): Mark {
  const { cell, writer, hue } = content;
  const font = { size, mono: Boolean(hue), bold: Boolean(hue) || fresh };
  const words = truncate(content.text, box.width - 6, font);
  const lit = hue ?? (fresh ? 'focus' : null);
  const mark = group(`value-${cell}-${writer ?? 'entry'}`, box, [
    rect('box', atOrigin(box), {
      rx: 4,
      fill: lit ? `${lit}-wash` : 'wash',
      stroke: fresh && lit ? lit : 'rule',
      'stroke-width': fresh ? 2 : 1,
    }),
    cellText('value', box, words, { ...font, fill: lit ?? 'muted' }),
  ]);
  return { ...mark, attrs: { ...mark.attrs, opacity: SOLID_IN_FLIGHT } };
}

function stackPointer(box: Box, size: number): Mark {
  return group('rsp', { x: box.x + box.width + 3, y: box.y + box.height / 2 }, [
    path('tip', 'M0,0L8,-5V5Z', { fill: 'focus' }),
    text('name', { x: 11, y: 0 }, 'rsp', { size, mono: true, bold: true, fill: 'focus' }),
  ]);
}

/** `label` is the address that stands to the left of `to`, and which the arrow stops short of. */
function faultMarks(from: Box, to: Box, label: string, size: number, wide: boolean): Mark[] {
  const unread = group('unread', to, [
    rect('box', atOrigin(to), { rx: 4, fill: 'fault-wash', stroke: 'fault', 'stroke-width': 2 }),
    cellText('word', to, 'FAULT', { size, bold: true, fill: 'fault' }),
  ]);
  const clear = Math.max(64, 12 + textWidth(label, { size, mono: true }));
  const curve = bow(
    { x: from.x - 38, y: from.y + from.height / 2 },
    { x: to.x - clear, y: to.y + to.height / 2 },
    -36,
  );
  return [
    rect('culprit', from, { rx: 4, stroke: 'fault', 'stroke-width': 2 }),
    ...(wide ? arrow('follow', curve, { colour: 'fault', width: 2, during: [0, 0.7] }) : []),
    moving(unread, { during: [0.6, 1] }),
  ];
}

export function runPicture(data: RunData, index: number, viewport: Viewport): Picture {
  const step = itemAt(data.steps, index, 'step');
  const plan = planFor(data, index, viewport);
  const { area, size, panels } = plan;
  const wide = viewport.mode !== 'narrow';
  const boxes = boxesOf(data, plan);
  const ranBefore = data.steps[index - 1]?.done ?? 0;
  const memory = data.memory.filter(({ id }) => step.reached.includes(id));
  const frame = data.stack.slice(step.top);
  const used = new Set([...data.registers, ...frame, ...memory].map(({ id }) => id));
  const fault = step.faulted ? data.fault : null;

  const rows = listingMarks(data.rows, area, (row, at) => {
    const now = at >= ranBefore && at < step.done;
    const fill = step.faulted && at === step.row ? 'fault' : now ? 'ink' : 'muted';
    const font = { size, mono: true, bold: now };
    const left = 34 + row.address.length * size * 0.6;
    return [
      text('address', { x: 20, y: 0 }, row.address, { size, mono: true, fill: 'muted' }),
      text('text', { x: left, y: 0 }, fitted(row, area.width - left, font), { ...font, fill }),
    ];
  });
  const cells = [...data.registers, ...data.stack, ...memory].flatMap((cell) => {
    const box = boxes.get(cell.id);
    const state = cell.id === fault?.cell ? 'fault' : used.has(cell.id) ? 'used' : 'unused';
    return box ? moving(cellMark(cell, box, size, state), { during: [0, 0.15] }) : [];
  });
  const values = step.contents.flatMap((content) => {
    const { cell, writer = -1, from = '' } = content;
    const [box, source] = [boxes.get(cell), boxes.get(from)];
    if (!box || !used.has(cell) || cell === fault?.cell) return [];
    const fresh = writer >= ranBefore;
    const mark = valueMark(content, box, size, fresh);
    if (!fresh) return mark;
    const before = { opacity: 0, transform: translate(source ?? box) };
    return moving(mark, { before, during: turnOf(writer, step) });
  });
  const top = boxes.get(data.stack[step.top]?.id ?? '');
  const [pointer, unread] = fault ? [boxes.get(fault.through), boxes.get(fault.cell)] : [];
  const memoryTitle = memory.length > 0 ? 'Other memory' : 'Other memory: none touched yet';
  const hasFrame = data.stack.length > 0;
  const registersTitle = hasFrame ? 'Registers' : 'Registers, and their values in the oops';
  const above = ({ x, y }: Point, inset: number): Point => ({
    x: x - (wide ? 0 : inset),
    y: y - (wide ? 16 : 11),
  });
  const marks = compact([
    wide && heading('listing', above(area, 0), 'Instructions'),
    heading('registers', above(panels.registers, 30), registersTitle),
    hasFrame && heading('stack', above(panels.stack, 42), 'The stack, newest on top'),
    data.memory.length > 0 && heading('memory', above(panels.memory, 66), memoryTitle),
    moving(pointerMark(area, step), {
      steady: true,
      during: [0, turnOf(step.last, step)[0] || 0.2],
    }),
    ...rows,
    ...cells,
    top && moving(stackPointer(top, size), { steady: true }),
    ...values,
    ...(fault && pointer && unread ? faultMarks(pointer, unread, fault.cell, size, wide) : []),
  ]);
  return { height: plan.height, marks, duration: 700 + 450 * (step.last - step.first + 1) };
}
