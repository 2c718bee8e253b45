/** Draws the stack in memory: the frames, their addresses, and the hop from one to the next. */
import { arrow } from '../../drawing/arrow.ts';
import { bow } from '../../drawing/curve.ts';
import {
  DASHED,
  group,
  moving,
  compact,
  rect,
  text,
  translate,
  type Box,
  type Mark,
} from '../../drawing/marks.ts';
import type { Colour } from '../../drawing/palette.ts';
import { fits, textWidth, truncate } from '../../drawing/text.ts';
import { DETAIL, FOLDED, GAP, HEADER, SLOT, type Block } from './blocks.ts';
import { dividerMarks } from './dividers.ts';
import { LAYER_GUTTER, layerMarks } from './layers.ts';
import { hex, short } from './numbers.ts';
import type { Moment, StackData, StackFrame } from './scene.ts';

export interface Column extends Box {
  /** Room on the left for addresses or layer names, and on the right for arrows. */
  gutter: number;
  reach: number;
  size: number;
}

interface Drawing {
  data: StackData;
  moment: Moment;
  column: Column;
}

/** Frames settle first; then the pointer travels. */
export const SETTLE = [0, 0.45] as const;
const TRAVEL = [0.4, 1] as const;

function slotY({ height, slots }: Block, index: number): number {
  return height - 3 - (slots.length - index - 0.5) * SLOT;
}

/** Where the frame's printed address points: at the saved EBP on x86, at the top on x64. */
function addressY(data: StackData, block: Block): number {
  if (block.slots.length === 0) return block.y + block.height / 2;
  return (
    block.y +
    (block.slots[0]?.role === 'pointer'
      ? slotY(block, 0)
      : data.method === 'chain'
        ? HEADER / 2
        : 9)
  );
}

function slotMarks({ moment, column }: Drawing, block: Block): Mark[] {
  const read = moment.arg === undefined && block.first === moment.current - 1;
  const style = { size: column.size, fill: read ? 'focus' : 'ink' } as const;
  return block.slots.map((slot, index) =>
    group(slot.role, { x: 6, y: slotY(block, index) }, [
      rect(
        'box',
        { x: 0, y: -9.5, width: column.width - 12, height: 19 },
        { rx: 3, fill: read ? 'focus-wash' : 'wash', stroke: read ? 'focus' : 'wash' },
      ),
      text('value', { x: 7, y: 0 }, slot.value, { ...style, mono: true }),
      text('label', { x: column.width - 19, y: 0 }, slot.label, {
        ...style,
        fill: 'muted',
        anchor: 'end',
      }),
    ]),
  );
}

function detailMarks({ details = [] }: Block): Mark[] {
  return details.map(({ words, role }, index) =>
    text(`detail-${index}`, { x: 9, y: HEADER + (index + 0.4) * DETAIL.pitch }, words, {
      size: DETAIL.size,
      bold: role === 'lock',
      fill: role === 'lock' ? 'ink' : 'muted',
    }),
  );
}

/** A frame keeps the `?` with which its row admits to a guess. */
function labelOf({ name, site }: StackFrame): string {
  return site.startsWith('? ') ? `? ${name}` : name;
}

function isAhead({ phase, current }: Moment, { first }: Block): boolean {
  return phase === 'unwind' && first > current;
}

function frameMarks(drawing: Drawing, block: Block): Mark[] {
  const { data, moment, column } = drawing;
  const frame = data.frames[block.first];
  if (!frame) return [];
  const ahead = isAhead(moment, block);
  const failed = !ahead && moment.faulted && block.first === data.fault;
  const inFocus = moment.phase !== 'overview' && block.first === moment.current;
  const hue = failed ? 'fault' : inFocus ? 'focus' : null;
  const font = { size: column.size, mono: true };
  const name = truncate(labelOf(frame), column.width - 16, font);
  const size = frame.size && (data.method === 'sizes' ? hex(frame.size) : frame.size);
  const { faultLabel, faultWord = 'fault' } = data;
  const sized = size
    ? [`${faultLabel} · ${size} bytes`, `${faultWord} · ${size} bytes`, `${faultWord} · ${size} B`]
    : [];
  const notes = failed ? [...sized, faultLabel, faultWord] : [size && `${size} bytes`];
  const room = column.width - 26 - textWidth(name, font);
  const note = notes.find((words) => words && fits(words, room, column));
  const y = block.slots.length > 0 || block.details ? HEADER / 2 + 1 : block.height / 2;
  return compact([
    rect(
      'box',
      { x: 0, y: 0, width: column.width, height: block.height },
      {
        rx: 4,
        fill: hue ? `${hue}-wash` : ahead ? 'wash' : 'surface',
        stroke: hue ?? (ahead && !frame.dashed ? 'wash' : 'faint'),
        'stroke-width': inFocus ? 2 : 1,
        ...(frame.dashed && DASHED),
      },
    ),
    text('name', { x: 9, y }, name, { ...font, fill: failed ? 'fault' : ahead ? 'muted' : 'ink' }),
    note
      ? text('note', { x: column.width - 9, y }, note, {
          size: column.size,
          anchor: 'end',
          fill: failed ? 'fault' : 'muted',
        })
      : null,
    ...slotMarks(drawing, block),
    ...detailMarks(block),
    ...(block.divider ? dividerMarks(block.divider, column.width, column.size) : []),
  ]);
}

/** A slab for each frame that the walk has yet to reach, as far as there is room. */
function foldedMarks(
  { data, column: { width, size } }: Drawing,
  { first, last, height, summary = '' }: Block,
): Mark[] {
  const top = Math.max(FOLDED, (height + GAP) / (last - first + 1) - GAP);
  const count = Math.min(last - first, Math.floor((height - top) / (GAP + 4)));
  const pitch = (height - top) / count;
  const style = { size, fill: 'muted' } as const;
  const paint = { rx: 4, fill: 'wash' } as const;
  const slabs = Array.from({ length: count }, (_, index) => {
    const y = top + GAP + index * pitch;
    const frame = first + index + 1;
    const named = data.frames[frame];
    const font = { ...style, mono: true };
    return compact([
      rect(`slab-${frame}`, { x: 0, y, width, height: pitch - GAP }, paint),
      pitch >= FOLDED &&
        named &&
        text(
          `row-${frame}`,
          { x: 9, y: y + (pitch - GAP) / 2 },
          truncate(labelOf(named), width - 16, font),
          font,
        ),
    ]);
  });
  return [
    rect('box', { x: 0, y: 0, width, height: top }, paint),
    text('name', { x: 9, y: top / 2 }, truncate(summary, width - 16, { size }), style),
    ...slabs.flat(),
  ];
}

function blockMark(drawing: Drawing, block: Block): Mark {
  const { x } = drawing.column;
  const { y, summary } = block;
  const children = summary ? foldedMarks(drawing, block) : frameMarks(drawing, block);
  const mark = group(
    block.key,
    { x, y },
    children.map((child) => moving(child, { during: SETTLE })),
  );
  if (summary) return moving(mark, { during: SETTLE });
  const pushed = drawing.moment.phase === 'replay';
  return moving(mark, {
    during: pushed ? [0, 0.7] : SETTLE,
    before: { transform: translate({ x, y: y + (pushed ? -56 : 28) }), opacity: 0 },
    after: { transform: translate({ x: x + 110, y: y - 30 }), opacity: 0 },
  });
}

function addressMark({ data, moment, column }: Drawing, block: Block, callee?: Block): Mark | null {
  const address = data.frames[block.first]?.address;
  if (block.summary || !address) return null;
  const inFocus = moment.phase !== 'overview' && block.first === moment.current;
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
  // The address is lifted from where the walk read it.
  const x = callee.slots[0]?.role === 'pointer' ? column.x + 13 + column.size * 4.8 : at.x;
  return moving(mark, {
    during: TRAVEL,
    before: { transform: translate({ x, y: addressY(data, callee) }), opacity: 0.2 },
  });
}

function hopMarks({ data, moment, column }: Drawing, callee: Block, caller: Block): Mark[] {
  const frame = data.frames[callee.first];
  if (callee.summary || caller.summary || (data.method === 'chain' && !frame?.savedPointer))
    return [];
  const link = data.frames[caller.first]?.link;
  if (frame?.aside || (link !== 'call' && link !== 'inline')) return [];
  const right = column.x + column.width;
  const from = { x: data.method === 'chain' ? right - 6 : right, y: addressY(data, callee) + 3 };
  const curve = bow(
    from,
    { x: right + 3, y: addressY(data, caller) - 3 },
    data.method === 'none' ? 14 : column.reach,
  );
  const latest = caller.first === moment.current;
  const colour: Colour = latest ? 'focus' : 'faint';
  return arrow(`hop-${caller.first}`, curve, {
    colour,
    width: latest ? 2.2 : 1.2,
    dashed: data.frames[caller.first]?.dashed,
    during: latest ? TRAVEL : SETTLE,
  });
}

export function columnMarks(
  data: StackData,
  moment: Moment,
  column: Column,
  blocks: readonly Block[],
): Mark[] {
  const drawing = { data, moment, column };
  // A schematic has no addresses, so its gutter is always free for the layers.
  const layered =
    moment.phase === 'overview' || (data.method === 'none' && column.gutter >= LAYER_GUTTER);
  const layers = layered
    ? layerMarks(data, column, blocks).map((mark) => moving(mark, { during: SETTLE }))
    : [];
  const addresses =
    layers.length > 0
      ? []
      : blocks.map((block, index) => addressMark(drawing, block, blocks[index - 1]));
  const hops =
    moment.phase !== 'unwind'
      ? []
      : blocks.flatMap((block, index) => {
          const callee = blocks[index - 1];
          return callee && !isAhead(moment, block) ? hopMarks(drawing, callee, block) : [];
        });
  return compact([
    ...blocks.map((block) => blockMark(drawing, block)),
    ...layers,
    ...hops,
    ...addresses,
  ]);
}
