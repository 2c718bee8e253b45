/** Sets the bars side by side: each starts over the place from which it was called. */
import { min } from 'd3-array';
import type { StackFrame } from './scene.ts';

export type Scale = 'linear' | 'root' | 'rough';

export interface Bar {
  x: number;
  length: number;
  /** From `x` to where it stood, or else to where its call is drawn from. */
  dot: number;
}

/** The least and the greatest x that a frame's bar may cover. */
export type Room = readonly [number, number];

/** How far an open-ended bar runs on past its dot. */
export const TAIL = 32;

/** From bytes to a length. The first that keeps the smallest function legible is used. */
const MEASURES: Record<Scale, (bytes: number) => number> = {
  linear: (bytes) => bytes,
  root: Math.sqrt,
  rough: (bytes) => Math.min(48, Math.max(8, Math.sqrt(bytes))),
};

/** The frame that this one led to, unless the trace shows no call between them. */
export function calleeOf(frames: readonly StackFrame[], index: number): number {
  const link = frames[index]?.link;
  if (link !== 'call' && link !== 'inline') return -1;
  return frames.findLastIndex(({ aside }, newer) => newer < index && !aside);
}

function bytesOf({ place, aside }: StackFrame): number | undefined {
  return aside ? undefined : (place?.size ?? place?.offset);
}

/** The bars in the measure's own units, from the oldest at 0. */
function staircase(frames: readonly StackFrame[], measure: (bytes: number) => number): Bar[] {
  const unsized = measure(min(frames, bytesOf) ?? 1);
  let x = 0;
  const bars = frames.toReversed().map((frame): Bar => {
    const { place, link, inline, aside } = frame;
    const bytes = bytesOf(frame);
    const length = bytes === undefined ? unsized : measure(bytes);
    const dot =
      length * (place?.size ? place.offset / place.size : place ? Math.sign(place.offset) : 0.5);
    // Inlined code lies at its caller's place, and a guess stands clear of the calls.
    const bar = { x: x + (inline ? -dot : aside ? length : 0), length, dot };
    if (link === 'call' || link === 'inline') x = bar.x + dot;
    return bar;
  });
  return bars.reverse();
}

/** The most pixels for each unit at which every bar keeps to its room. */
function zoomFor(bars: readonly Bar[], rooms: readonly Room[], longest: number): number {
  let zoom = Infinity;
  bars.forEach(({ x, length }, index) => {
    zoom = Math.min(zoom, longest / length);
    bars.forEach((other, otherIndex) => {
      const pixels = (rooms[index]?.[1] ?? 0) - (rooms[otherIndex]?.[0] ?? 0);
      if (x + length > other.x) zoom = Math.min(zoom, pixels / (x + length - other.x));
    });
  });
  return zoom;
}

/** A staircase that is too long for its room starts again from the left, as often as it must. */
function placed(bars: readonly Bar[], rooms: readonly Room[], zoom: number): Bar[] {
  const margin = Math.max(...rooms.map(([left]) => left));
  let origin = Math.max(...bars.map(({ x }, index) => (rooms[index]?.[0] ?? 0) - x * zoom));
  const fitted: Bar[] = [];
  for (const [index, { x, length, dot }] of [...bars.entries()].reverse()) {
    const [left = 0, right = 0] = rooms[index] ?? [];
    const start = origin + x * zoom;
    if (start < left - 1 || start + length * zoom > right + 1) origin = margin - x * zoom;
    fitted[index] = { x: origin + x * zoom, length: length * zoom, dot: dot * zoom };
  }
  return fitted;
}

/** No bar is shorter than `shortest`, or longer than `longest`. */
export function barsFor(
  frames: readonly StackFrame[],
  rooms: readonly Room[],
  [shortest, longest]: readonly [number, number],
): { bars: Bar[]; scale: Scale } {
  const attempt = (scale: Scale): { scale: Scale; units: Bar[]; legible: number; zoom: number } => {
    const units = staircase(frames, MEASURES[scale]);
    const legible = shortest / (min(units, ({ length }) => length) ?? 1);
    return { scale, units, legible, zoom: zoomFor(units, rooms, longest) };
  };
  const { scale, units, legible, zoom } =
    (['linear', 'root'] as const).map(attempt).find((each) => each.zoom >= each.legible) ??
    attempt('rough');
  return { scale, bars: placed(units, rooms, Math.max(zoom, legible)) };
}
