/** Where each object and field lies: in columns on a wide screen, in one list on a narrow one. */
import type { Box } from '../../drawing/marks.ts';
import { PADDING, type Viewport } from '../../drawing/picture.ts';
import type { MemoryData, MemoryObject } from './scene.ts';

export interface Places {
  height: number;
  rowHeight: number;
  /** By `object` and by `object.field`. An object's box takes in its title. */
  boxes: Map<string, Box>;
}

/** A narrow picture names the access in a strip at its foot. */
export const READOUT = 26;
const OFFSET_GUTTER = 46;
const NARROW = { row: 22, gap: 9, top: 8 };
const WIDE = { row: 30, gap: 26, top: 22 };

function stackUp(
  objects: readonly MemoryObject[],
  x: number,
  width: number,
  { row, gap, top }: typeof WIDE,
): [Map<string, Box>, number] {
  const boxes = new Map<string, Box>();
  let y = top;
  for (const { id, fields, adjacent } of objects) {
    if (y > top && !adjacent) y += gap;
    boxes.set(id, { x, y, width, height: (fields.length + 1) * row });
    for (const field of fields) boxes.set(field.id, { x, y: (y += row), width, height: row });
    y += row;
  }
  return [boxes, y];
}

function visible(objects: readonly MemoryObject[]): MemoryObject[] {
  return objects.filter(({ state }) => state !== 'hidden');
}

export function narrowHeight(objects: readonly MemoryObject[]): number {
  return stackUp(visible(objects), 0, 0, NARROW)[1] + READOUT + 6;
}

function narrowPlaces({ steps }: MemoryData, objects: MemoryObject[], width: number): Places {
  const x = PADDING.narrow + OFFSET_GUTTER;
  const [boxes] = stackUp(visible(objects), x, width - x - 36, NARROW);
  return {
    boxes,
    rowHeight: NARROW.row,
    height: Math.max(...steps.map((step) => narrowHeight(step.objects))),
  };
}

/** A hidden object keeps its place, so nothing moves when it appears. */
function widePlaces(objects: MemoryObject[], width: number): Places {
  const count = 1 + Math.max(...objects.map(({ column }) => column));
  const [left, right] = [PADDING.wide + OFFSET_GUTTER, 130];
  const boxWidth = Math.min(
    300,
    (width - left - right - (count - 1) * (width > 1100 ? 125 : 90)) / count,
  );
  const pitch = Math.min(
    boxWidth + 170,
    (width - left - right - boxWidth) / Math.max(1, count - 1),
  );
  const start = Math.min(
    (width - boxWidth - (count - 1) * pitch) / 2,
    width - right - boxWidth - (count - 1) * pitch,
  );
  const columns = Array.from({ length: count }, (_, column) =>
    stackUp(
      objects.filter((object) => object.column === column),
      start + column * pitch,
      boxWidth,
      WIDE,
    ),
  );
  return {
    boxes: new Map(columns.flatMap(([boxes]) => [...boxes])),
    rowHeight: WIDE.row,
    height: Math.max(...columns.map(([, bottom]) => bottom)) + WIDE.top,
  };
}

export function placesFor(
  data: MemoryData,
  objects: MemoryObject[],
  { mode, width }: Viewport,
): Places {
  return mode !== 'narrow' ? widePlaces(objects, width) : narrowPlaces(data, objects, width);
}
