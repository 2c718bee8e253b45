/** Draws the stack in memory: the frames, their addresses, and the hop from one to the next. */
import { pairs, range } from 'd3-array';
import { arrow } from '../../drawing/arrow.ts';
import { bow } from '../../drawing/curve.ts';
import {
  compact,
  DASHED,
  group,
  moving,
  rect,
  text,
  translate,
  type Box,
  type Mark,
  type MaybeMark,
} from '../../drawing/marks.ts';
import { fits, textWidth, truncate } from '../../drawing/text.ts';
import { FOLDED, GAP, HEADER, SLOT, type FrameBlock } from './blocks.ts';
import { dividerMarks } from './dividers.ts';
import { layerMarks } from './layers.ts';
import { hex, short } from './numbers.ts';
import type { StackStep, StackData } from './scene.ts';
import { isInFocus } from './step.ts';

export interface Column extends Box {
  /** The margin on the left, for addresses or layer names. */
  gutter: number;
  /** How far arrows curve out on the right. */
  reach: number;
  size: number;
}

interface Drawing {
  data: StackData;
  step: StackStep;
  column: Column;
}

/** The two parts of a transition: frames move first, and then the arrow and the address. */
export const SETTLE = [0, 0.45] as const;
const TRAVEL = [0.4, 1] as const;

function slotY({ height, slots }: FrameBlock, index: number): number {
  return height - 3 - (slots.length - index - 0.5) * SLOT;
}

/** Where the frame's printed address points: at the saved EBP on x86, at the top on x64. */
function addressY(data: StackData, block: FrameBlock): number {
  if (block.slots.length === 0) return block.y + block.height / 2;
  if (block.slots[0]?.role === 'pointer') return block.y + slotY(block, 0);
  return block.y + (data.method === 'chain' ? HEADER / 2 : 9);
}

function slotMarks({ step, column }: Drawing, block: FrameBlock): Mark[] {
  const read = step.arg === undefined && block.first === step.current - 1;
  const value = { size: column.size, mono: true, fill: read ? 'focus' : 'ink' } as const;
  const label = { size: column.size, anchor: 'end', fill: 'muted' } as const;
  return block.slots.map((slot, index) =>
    group(slot.role, { x: 6, y: slotY(block, index) }, [
      rect(
        'box',
        { x: 0, y: -9.5, width: column.width - 12, height: 19 },
        { rx: 3, fill: read ? 'focus-wash' : 'wash', stroke: read ? 'focus' : 'wash' },
      ),
      text('value', { x: 7, y: 0 }, slot.value, value),
      text('label', { x: column.width - 19, y: 0 }, slot.label, label),
    ]),
  );
}

/** The walk has not reached this block yet. */
function isAhead({ phase, current }: StackStep, { first }: FrameBlock): boolean {
  return phase === 'unwind' && first > current;
}

function frameMarks(drawing: Drawing, block: FrameBlock): MaybeMark[] {
  const { data, step, column } = drawing;
  const frame = data.frames[block.first];
  if (!frame) return [];
  const ahead = isAhead(step, block);
  const failed = !ahead && step.faulted && block.first === data.fault;
  const inFocus = isInFocus(step, block.first);
  const hue = failed ? 'fault' : inFocus ? 'focus' : null;
  const font = { size: column.size, mono: true };
  const name = truncate(frame.name, column.width - 16, font);
  const size = frame.size && (data.method === 'sizes' ? hex(frame.size) : frame.size);
  const { faultLabel, faultWord = 'fault' } = data;
  const sized = size
    ? [`${faultLabel} · ${size} bytes`, `${faultWord} · ${size} bytes`, `${faultWord} · ${size} B`]
    : [];
  const notes = failed ? [...sized, faultLabel, faultWord] : size ? [`${size} bytes`] : [];
  const noteWidth = column.width - 26 - textWidth(name, font);
  const note = notes.find((words) => fits(words, noteWidth, column));
  const y = block.slots.length > 0 ? HEADER / 2 + 1 : block.height / 2;
  const box = { x: 0, y: 0, width: column.width, height: block.height };
  const noteStyle = { size: column.size, anchor: 'end', fill: failed ? 'fault' : 'muted' } as const;
  return [
    rect('box', box, {
      rx: 4,
      fill: hue ? `${hue}-wash` : ahead ? 'wash' : 'surface',
      stroke: hue ?? (ahead && !frame.dashed ? 'wash' : 'faint'),
      'stroke-width': inFocus ? 2 : 1,
      ...(frame.dashed && DASHED),
    }),
    text('name', { x: 9, y }, name, { ...font, fill: failed ? 'fault' : ahead ? 'muted' : 'ink' }),
    note && text('note', { x: column.width - 9, y }, note, noteStyle),
    ...slotMarks(drawing, block),
    ...(block.divider ? dividerMarks(block.divider, column.width, column.size) : []),
  ];
}

/** A folded block: its summary, then a grey bar for each further frame, as many as fit. */
function foldedMarks(
  { data, column: { width, size } }: Drawing,
  { first, last, height, summary = '' }: FrameBlock,
): MaybeMark[] {
  const top = Math.max(FOLDED, (height + GAP) / (last - first + 1) - GAP);
  const count = Math.min(last - first, Math.floor((height - top) / (GAP + 4)));
  const pitch = (height - top) / count;
  const style = { size, fill: 'muted' } as const;
  const paint = { rx: 4, fill: 'wash' } as const;
  const slabs = range(count).flatMap((index) => {
    const y = top + GAP + index * pitch;
    const frame = first + index + 1;
    const named = pitch >= FOLDED && data.frames[frame];
    const font = { ...style, mono: true };
    const name = named && truncate(named.name, width - 16, font);
    return [
      rect(`slab-${frame}`, { x: 0, y, width, height: pitch - GAP }, paint),
      name && text(`row-${frame}`, { x: 9, y: y + (pitch - GAP) / 2 }, name, font),
    ];
  });
  return [
    rect('box', { x: 0, y: 0, width, height: top }, paint),
    text('name', { x: 9, y: top / 2 }, truncate(summary, width - 16, { size }), style),
    ...slabs,
  ];
}

function blockMark(drawing: Drawing, block: FrameBlock): Mark {
  const { x } = drawing.column;
  const { y, summary } = block;
  const children = summary ? foldedMarks(drawing, block) : frameMarks(drawing, block);
  const settling = compact(children).map((child) => moving(child, { during: SETTLE }));
  const mark = group(block.key, { x, y }, settling);
  if (summary) return moving(mark, { during: SETTLE });
  const pushed = drawing.step.phase === 'replay';
  return moving(mark, {
    during: pushed ? [0, 0.7] : SETTLE,
    before: { transform: translate({ x, y: y + (pushed ? -56 : 28) }), opacity: 0 },
    after: { transform: translate({ x: x + 110, y: y - 30 }), opacity: 0 },
  });
}

function addressMark(
  { data, step, column }: Drawing,
  block: FrameBlock,
  callee?: FrameBlock,
): Mark | null {
  const address = data.frames[block.first]?.address;
  if (block.summary || !address) return null;
  const inFocus = isInFocus(step, block.first);
  const at = { x: column.x - 8, y: addressY(data, block) };
  const mark = group(`address-${block.first}`, at, [
    text('value', { x: 0, y: 0 }, short(address), {
      size: column.size,
      mono: true,
      anchor: 'end',
      halo: true,
      fill: inFocus ? 'focus' : 'muted',
    }),
  ]);
  if (!inFocus || !callee?.slots.length) return moving(mark, { during: SETTLE });
  // The address moves in from the callee's frame, where the walk read it.
  const x = callee.slots[0]?.role === 'pointer' ? column.x + 13 + column.size * 4.8 : at.x;
  return moving(mark, {
    during: TRAVEL,
    before: { transform: translate({ x, y: addressY(data, callee) }), opacity: 0.2 },
  });
}

/** The arrow from a frame to its caller. */
function hopMarks({ data, step, column }: Drawing, callee: FrameBlock, caller: FrameBlock): Mark[] {
  const frame = data.frames[callee.first];
  if (callee.summary || caller.summary || (data.method === 'chain' && !frame?.savedPointer))
    return [];
  const link = data.frames[caller.first]?.link;
  if (link !== 'call' && link !== 'inline') return [];
  const right = column.x + column.width;
  const from = { x: data.method === 'chain' ? right - 6 : right, y: addressY(data, callee) + 3 };
  const to = { x: right + 3, y: addressY(data, caller) - 3 };
  const curve = bow(from, to, column.reach);
  const latest = caller.first === step.current;
  return arrow(`hop-${caller.first}`, curve, {
    colour: latest ? 'focus' : 'faint',
    width: latest ? 2.2 : 1.2,
    dashed: data.frames[caller.first]?.dashed,
    during: latest ? TRAVEL : SETTLE,
  });
}

export function columnMarks(
  data: StackData,
  step: StackStep,
  column: Column,
  blocks: readonly FrameBlock[],
): Mark[] {
  const drawing = { data, step, column };
  const layers =
    step.phase === 'overview'
      ? layerMarks(data, column, blocks).map((mark) => moving(mark, { during: SETTLE }))
      : [];
  const addresses = blocks.map(
    (block, index) => layers.length === 0 && addressMark(drawing, block, blocks[index - 1]),
  );
  const hops = pairs(step.phase === 'unwind' ? blocks : []).flatMap(([callee, caller]) =>
    isAhead(step, caller) ? [] : hopMarks(drawing, callee, caller),
  );
  return compact([
    ...blocks.map((block) => blockMark(drawing, block)),
    ...layers,
    ...hops,
    ...addresses,
  ]);
}
