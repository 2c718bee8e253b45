/** Where each object and field lies: in columns on a wide screen, in one list on a narrow one. */
import { range } from 'd3-array';
import type { Box } from '../../drawing/marks.ts';
import { PADDING, type Viewport } from '../../drawing/picture.ts';
import type { MemoryData, MemoryField, MemoryObject } from './scene.ts';

/** `head` is the height of the part that arrows and accesses aim at: a title, or a whole field. */
export type Place = Box & { head: number };

export interface Geometry {
  height: number;
  rowHeight: number;
  /** By `object` and by `object.field`. The fields of a union have the same place. */
  boxes: Map<string, Place>;
}

/** The strip at the foot of a narrow picture that holds the access's label. */
export const CAPTION_HEIGHT = 26;
const OFFSET_GUTTER = 46;
const NARROW = { row: 22, gap: 9, top: 8 };
const WIDE = { row: 30, gap: 26, top: 22 };

/** The fields that lie in the same bytes as this one, itself included. */
export function namesOf(field: MemoryField, fields: readonly MemoryField[]): MemoryField[] {
  return fields.filter(({ bytes }) => bytes === field.bytes);
}

/** Lays objects out one under another. Returns their boxes, and where the last one ends. */
function stackUp(
  objects: readonly MemoryObject[],
  x: number,
  width: number,
  { row, gap, top }: typeof WIDE,
): [Map<string, Place>, number] {
  const boxes = new Map<string, Place>();
  let y = top;
  for (const { id, fields, adjacent } of objects) {
    if (y > top && !adjacent) y += gap;
    boxes.set(id, { x, y, width, height: (fields.length + 1) * row, head: row });
    for (const field of fields) {
      const height = namesOf(field, fields).length * row;
      y += row;
      boxes.set(field.id, boxes.get(field.bytes) ?? { x, y, width, height, head: height });
    }
    y += row;
  }
  return [boxes, y];
}

export function visible(objects: readonly MemoryObject[]): MemoryObject[] {
  return objects.filter(({ state }) => state !== 'hidden');
}

export function narrowHeight(objects: readonly MemoryObject[]): number {
  return stackUp(visible(objects), 0, 0, NARROW)[1] + CAPTION_HEIGHT + 6;
}

function narrowGeometry({ steps }: MemoryData, objects: MemoryObject[], width: number): Geometry {
  const x = PADDING.narrow + OFFSET_GUTTER;
  const [boxes] = stackUp(visible(objects), x, width - x - 36, NARROW);
  const height = Math.max(...steps.map((step) => narrowHeight(step.objects)));
  return { boxes, rowHeight: NARROW.row, height };
}

/** Hidden objects are laid out too, so that nothing moves when one appears. */
function wideGeometry(objects: MemoryObject[], width: number): Geometry {
  const count = 1 + Math.max(...objects.map(({ column }) => column));
  const [left, right] = [PADDING.wide + OFFSET_GUTTER, 130];
  const usable = width - left - right;
  const boxWidth = Math.min(300, (usable - (count - 1) * (width > 1100 ? 125 : 90)) / count);
  const pitch = Math.min(boxWidth + 170, (usable - boxWidth) / Math.max(1, count - 1));
  const spare = width - boxWidth - (count - 1) * pitch;
  const start = Math.min(spare / 2, spare - right);
  const columns = range(count).map((column) => {
    const own = objects.filter((object) => object.column === column);
    return stackUp(own, start + column * pitch, boxWidth, WIDE);
  });
  return {
    boxes: new Map(columns.flatMap(([boxes]) => [...boxes])),
    rowHeight: WIDE.row,
    height: Math.max(...columns.map(([, bottom]) => bottom)) + WIDE.top,
  };
}

export function geometryFor(
  data: MemoryData,
  objects: MemoryObject[],
  { mode, width }: Viewport,
): Geometry {
  return mode !== 'narrow' ? wideGeometry(objects, width) : narrowGeometry(data, objects, width);
}
