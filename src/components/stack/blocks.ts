/** Decides which frames a step shows in memory, and how tall each one is. */
import { wrap } from '../../drawing/text.ts';
import { DIVIDER, dividerOver } from './dividers.ts';
import { hex, short } from './numbers.ts';
import type { Moment, StackData, StackFrame } from './scene.ts';

export interface Slot {
  value: string;
  label: string;
  role: 'pointer' | 'size' | 'return';
}

export interface Detail {
  words: string;
  role: 'job' | 'lock';
}

/** One frame, or several folded into one box. */
export interface Block {
  key: string;
  first: number;
  last: number;
  y: number;
  height: number;
  /** Set on a folded block. */
  summary?: string;
  slots: Slot[];
  /** The label of the line between it and the block above, if there is one. */
  divider?: string;
  /** In a schematic, the lines under the frame's name. */
  details?: Detail[];
}

type Unplaced = Omit<Block, 'y'>;

export const HEADER = 26;
export const SLOT = 21;
export const GAP = 3;
export const FOLDED = 24;
export const DETAIL = { size: 13, pitch: 18 };
const THINNEST = 21;

function count(frames: number, age = ''): string {
  return `${frames} ${age}${frames === 1 ? 'frame' : 'frames'}`;
}

function slotsOf({ method, frames }: StackData, frame: StackFrame, index: number): Slot[] {
  const { savedPointer, returnAddress, size } = frame;
  const isStopped = ['interrupt', 'exception', 'trap'].includes(frames[index + 1]?.link ?? '');
  const slots: Slot[] = [];
  if (savedPointer) slots.push({ value: savedPointer, label: 'saved EBP', role: 'pointer' });
  if (method === 'sizes' && size && size > 8 && !isStopped)
    slots.push({ value: `${hex(size - 8)} bytes`, label: 'its own data', role: 'size' });
  if (returnAddress)
    slots.push({
      value: short(returnAddress),
      label: isStopped ? 'stopped at' : 'return address',
      role: 'return',
    });
  return slots;
}

/** The room that a block needs over it. The top one has nothing to be divided from. */
function leadOf({ divider }: Unplaced, index: number): number {
  return divider && index > 0 ? DIVIDER : 0;
}

function heightOf(blocks: readonly Unplaced[]): number {
  return blocks.reduce(
    (sum, block, index) => sum + leadOf(block, index) + block.height + GAP,
    -GAP,
  );
}

export function dividersHeight({ frames }: StackData): number {
  return frames.filter((frame) => dividerOver(frame)).length * DIVIDER;
}

function folded(key: string, first: number, last: number, summary: string): Unplaced {
  return { key, first, last, summary, height: FOLDED, slots: [] };
}

function single(data: StackData, index: number, height: number, slots: Slot[] = []): Unplaced {
  const divider = dividerOver(data.frames[index]);
  return { key: `frame-${index}`, first: index, last: index, height, slots, divider };
}

/** The frame in focus, as many newer ones as fit, and a count of the rest. */
function walked(data: StackData, current: number, room: number): Unplaced[] {
  const open = data.frames.slice(0, current + 1).map((frame, index) => {
    const slots = slotsOf(data, frame, index);
    const body = Math.min(room / 7, (frame.size ?? 0) / 5);
    return single(data, index, slots.length ? HEADER + body + slots.length * SLOT + 3 : 34, slots);
  });
  const last = data.frames.length - 1;
  const older =
    current < last
      ? [folded('older', current + 1, last, `${count(last - current, 'older ')} to go`)]
      : [];
  for (let top = 0; ; top++) {
    const newer = top > 0 ? [folded('newer', 0, top - 1, `${count(top, 'newer ')} unwound`)] : [];
    const blocks = [...newer, ...open.slice(top), ...older];
    const spare = room - heightOf(blocks);
    if (spare < 0 && top < current - 1) continue;
    // The frames still to come fill the rest, so the walk is seen to eat into them.
    for (const block of older) block.height += Math.max(0, Math.min(spare, (last - current) * 44));
    return blocks;
  }
}

/** Runs of neighbouring frames that share a layer, newest first. */
export function layersOf(
  frames: readonly StackFrame[],
): { name: string; first: number; last: number }[] {
  const layers: { name: string; first: number; last: number }[] = [];
  frames.forEach(({ layer }, index) => {
    const open = layers.at(-1);
    if (open?.name === layer) open.last = index;
    else if (layer) layers.push({ name: layer, first: index, last: index });
  });
  return layers;
}

/** Every frame from `top` down. Layers fold, oldest first, until the stack fits. */
function listed(data: StackData, top: number, focus: number, room: number): Unplaced[] {
  const { frames } = data;
  const spare = Math.max(0, room - dividersHeight(data) - frames.length * (THINNEST + GAP));
  const weights = frames.map(({ size }) => 24 + Math.min(size ?? 0, 256));
  const perWeight = spare / weights.reduce((sum, weight) => sum + weight);
  let blocks = weights
    .map((weight, index) =>
      single(data, index, THINNEST + Math.min(weight * perWeight, 10 + weight / 4)),
    )
    .slice(top);

  for (const { name, first, last } of layersOf(frames).reverse()) {
    if (heightOf(blocks) <= room || first <= focus || first === last) continue;
    const fold = folded(`layer-${first}`, first, last, `${name}: ${count(last - first + 1)}`);
    blocks = blocks.flatMap((block) =>
      block.first === first ? fold : block.first > first && block.last <= last ? [] : block,
    );
  }
  if (heightOf(blocks) <= room) return blocks;
  const kept = blocks.slice(0, Math.floor(room / (FOLDED + GAP)) - 1);
  while (kept.length > 1 && heightOf(kept) + GAP + FOLDED > room) kept.pop();
  const first = (kept.at(-1)?.last ?? top) + 1;
  return [
    ...kept,
    folded('older', first, frames.length - 1, count(frames.length - first, 'older ')),
  ];
}

function detailsOf({ job, locks }: StackFrame, width: number): Detail[] {
  const lines = (words: string, role: Detail['role']): Detail[] =>
    wrap(words, width, { size: DETAIL.size, bold: role === 'lock' }, 2).map((line) => ({
      words: line,
      role,
    }));
  return [...(job ? lines(job, 'job') : []), ...(locks ? lines(`Holds ${locks}`, 'lock') : [])];
}

/**
 * A schematic has no memory to show, so its room goes to what the frames do: first the frame in
 * focus, then its layer, then the rest. Null where the frames do not all fit.
 */
function explained(
  data: StackData,
  { phase, current }: Moment,
  room: number,
  detailWidth?: number,
): Unplaced[] | null {
  const { method, frames } = data;
  const pitch = Math.min(30, (room - dividersHeight(data) + GAP) / frames.length - GAP);
  if (method !== 'none' || pitch < THINNEST) return null;
  const closed = detailWidth ? Math.min(pitch, frames.length > 8 ? THINNEST : 24) : pitch;
  const blocks = frames.map((_, index) => single(data, index, closed));
  const shown = phase === 'replay' ? blocks.slice(current) : blocks;
  if (!detailWidth) return shown;

  const distance = ({ first }: Unplaced): number =>
    Math.abs(first - current) +
    (frames[first]?.layer === frames[current]?.layer ? 0 : frames.length);
  const reached = phase === 'unwind' ? shown.slice(0, current + 1) : shown;
  for (const block of reached.toSorted((a, b) => distance(a) - distance(b))) {
    const frame = frames[block.first];
    const details = frame ? detailsOf(frame, detailWidth) : [];
    if (details.length === 0) continue;
    const height = HEADER + details.length * DETAIL.pitch + 3;
    if (heightOf(shown) - block.height + height > room) break;
    Object.assign(block, { height, details });
  }
  return shown;
}

/** With a `detailWidth`, a schematic's frames open to say what they do. */
export function blocksFor(
  data: StackData,
  moment: Moment,
  top: number,
  room: number,
  detailWidth?: number,
): Block[] {
  const { phase, current } = moment;
  const blocks =
    explained(data, moment, room, detailWidth) ??
    (phase === 'unwind'
      ? walked(data, current, room)
      : listed(data, phase === 'replay' ? current : 0, current, room));
  // Calls pile up from the floor; a walk starts from the top.
  let y = phase === 'replay' ? top + room - heightOf(blocks) : top;
  return blocks.map((block, index) => {
    const lead = leadOf(block, index);
    y += lead + block.height + GAP;
    return { ...block, y: y - block.height - GAP, divider: lead ? block.divider : undefined };
  });
}
