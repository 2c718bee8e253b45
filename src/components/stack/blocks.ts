/** Decides which frames a step shows in memory, and how tall each one is. */
import { sum } from 'd3-array';
import { counted } from '../kit/words/counted.ts';
import { DIVIDER, dividerOver } from './dividers.ts';
import { hex, short } from './numbers.ts';
import type { StackStep, StackData, StackFrame } from './scene.ts';

/** A boxed value inside a frame, such as its return address. */
interface Slot {
  value: string;
  label: string;
  role: 'pointer' | 'size' | 'return';
}

/** One frame, or several folded into one box. */
export interface FrameBlock {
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
}

type Layer = Pick<FrameBlock, 'first' | 'last'> & { name: string };
type Unplaced = Omit<FrameBlock, 'y'>;

export const HEADER = 26;
export const SLOT = 21;
export const GAP = 3;
export const FOLDED = 24;
const THINNEST = 21;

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

/** The height of the divider over a block. The top block never has one. */
function dividerHeightOf({ divider }: Unplaced, index: number): number {
  return divider && index > 0 ? DIVIDER : 0;
}

function heightOf(blocks: readonly Unplaced[]): number {
  return sum(blocks, (block, index) => dividerHeightOf(block, index) + block.height + GAP) - GAP;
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
function walked(data: StackData, current: number, maxHeight: number): Unplaced[] {
  const open = data.frames.slice(0, current + 1).map((frame, index) => {
    const slots = slotsOf(data, frame, index);
    const body = Math.min(maxHeight / 7, (frame.size ?? 0) / 5);
    return single(data, index, slots.length ? HEADER + body + slots.length * SLOT + 3 : 34, slots);
  });
  const last = data.frames.length - 1;
  const older =
    current < last
      ? [folded('older', current + 1, last, `${counted(last - current, 'older frame')} to go`)]
      : [];
  for (let top = 0; ; top++) {
    const newer =
      top > 0 ? [folded('newer', 0, top - 1, `${counted(top, 'newer frame')} unwound`)] : [];
    const blocks = [...newer, ...open.slice(top), ...older];
    const spare = maxHeight - heightOf(blocks);
    if (spare < 0 && top < current - 1) continue;
    // The block of older frames takes the spare height, so it visibly shrinks with each step.
    for (const block of older) block.height += Math.max(0, Math.min(spare, (last - current) * 44));
    return blocks;
  }
}

/** Runs of neighbouring frames that share a layer, newest first. */
export function layersOf(frames: readonly StackFrame[]): Layer[] {
  const layers: Layer[] = [];
  frames.forEach(({ layer }, index) => {
    const open = layers.at(-1);
    if (open?.name === layer) open.last = index;
    else if (layer) layers.push({ name: layer, first: index, last: index });
  });
  return layers;
}

/** Every frame from `top` down. Layers fold, oldest first, until the stack fits. */
function listed(data: StackData, top: number, focus: number, maxHeight: number): Unplaced[] {
  const { frames } = data;
  const spare = Math.max(0, maxHeight - dividersHeight(data) - frames.length * (THINNEST + GAP));
  const weights = frames.map(({ size }) => 24 + Math.min(size ?? 0, 256));
  const perWeight = spare / sum(weights);
  let blocks = weights
    .map((weight, index) =>
      single(data, index, THINNEST + Math.min(weight * perWeight, 10 + weight / 4)),
    )
    .slice(top);

  for (const { name, first, last } of layersOf(frames).reverse()) {
    if (heightOf(blocks) <= maxHeight || first <= focus || first === last) continue;
    const summary = `${name}: ${counted(last - first + 1, 'frame')}`;
    const fold = folded(`layer-${first}`, first, last, summary);
    blocks = blocks.flatMap((block) =>
      block.first === first ? fold : block.first > first && block.last <= last ? [] : block,
    );
  }
  if (heightOf(blocks) <= maxHeight) return blocks;
  const kept = blocks.slice(0, Math.floor(maxHeight / (FOLDED + GAP)) - 1);
  while (kept.length > 1 && heightOf(kept) + GAP + FOLDED > maxHeight) kept.pop();
  const first = (kept.at(-1)?.last ?? top) + 1;
  const summary = counted(frames.length - first, 'older frame');
  return [...kept, folded('older', first, frames.length - 1, summary)];
}

export function blocksFor(
  data: StackData,
  step: StackStep,
  top: number,
  maxHeight: number,
): FrameBlock[] {
  const { phase, current } = step;
  const blocks =
    phase === 'unwind'
      ? walked(data, current, maxHeight)
      : listed(data, phase === 'replay' ? current : 0, current, maxHeight);
  // The replay stacks its blocks up from the bottom. The other phases start at the top.
  let y = phase === 'replay' ? top + maxHeight - heightOf(blocks) : top;
  return blocks.map((block, index) => {
    const lead = dividerHeightOf(block, index);
    y += lead + block.height + GAP;
    return { ...block, y: y - block.height - GAP, divider: lead ? block.divider : undefined };
  });
}
