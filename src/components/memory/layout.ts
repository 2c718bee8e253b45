import { arrow } from '../../drawing/arrow.ts';
import { bow, sweep } from '../../drawing/curve.ts';
import {
  centredLines,
  circle,
  compact,
  moving,
  rect,
  text,
  type Curve,
  type Mark,
} from '../../drawing/marks.ts';
import { PADDING, type Layout, type Viewport } from '../../drawing/picture.ts';
import { truncate, wrap } from '../../drawing/text.ts';
import { objectMark } from './objects.ts';
import { CAPTION_HEIGHT, geometryFor, visible, type Geometry, type Place } from './geometry.ts';
import type { MemoryAccess, MemoryData, Pointer } from './scene.ts';

const TRAVEL = [0.25, 1] as const;

/** The middle of a field, or of an object's title. */
function levelOf({ y, head }: Place): number {
  return y + head / 2;
}

/** A pointer's curve. `numbered` makes it stop short of the offset on the target's left. */
function route(source: Place, target: Place, order: number, numbered: boolean): Curve {
  const [from, to] = [levelOf(source), levelOf(target)];
  const right = source.x + source.width;
  if (source.x === target.x)
    return bow({ x: right, y: from }, { x: right + 3, y: to }, 16 + (order % 3) * 6);
  const clear = numbered ? 48 : 3;
  return source.x < target.x
    ? sweep({ x: right, y: from }, { x: target.x - clear, y: to })
    : sweep({ x: source.x - 46, y: from }, { x: target.x + target.width + 3, y: to });
}

function pointerMarks(
  { from, to, dashed }: Pointer,
  geometry: Geometry,
  order: number,
  numbered: boolean,
): Mark[] {
  const [source, target] = [geometry.boxes.get(from), geometry.boxes.get(to)];
  if (!source || !target) return [];
  const curve = route(source, target, order, numbered);
  const key = `pointer-${from}-${to}`;
  return [
    circle(`${key}-root`, curve[0], 3, { fill: 'muted' }),
    ...arrow(key, curve, { colour: 'muted', dashed, during: TRAVEL }),
  ];
}

function accessMarks(access: MemoryAccess, geometry: Geometry, { mode, width }: Viewport): Mark[] {
  const target = geometry.boxes.get(access.at);
  if (!target) return [];
  const origin = geometry.boxes.get(access.from ?? '');
  const colour = access.bad ? 'fault' : 'focus';
  const right = target.x + target.width;
  const y = levelOf(target);
  const style = { size: 14, bold: true, fill: colour, halo: true } as const;
  const row = { ...target, height: target.head };
  const outline = rect('access', row, { rx: 3, stroke: colour, 'stroke-width': 2.5 });
  const start = origin && { x: origin.x + origin.width + 3, y: levelOf(origin) };
  const curve = start && bow(start, { x: right + 4, y }, 24);
  const measure = curve
    ? arrow(`measure-${access.from}-${access.at}`, curve, { colour, width: 2.2, during: TRAVEL })
    : [];
  const key = `label-${access.label}`;
  const x = right + (origin ? 30 : 12);
  const neighbours = [...geometry.boxes.values()].filter(
    (box) => box.x > right && Math.abs(levelOf(box) - y) < 40,
  );
  const labelWidth = Math.min(width, ...neighbours.map((box) => box.x)) - x - 6;
  const foot = { x: width / 2, y: geometry.height - CAPTION_HEIGHT / 2 };
  const oneLine = truncate(access.label, width - 2 * PADDING.narrow, style);
  const label =
    mode === 'narrow'
      ? [text(key, foot, oneLine, { ...style, anchor: 'middle' })]
      : centredLines(key, { x, y }, wrap(access.label, Math.min(150, labelWidth), style, 3), style);
  return [
    moving(outline, { during: TRAVEL, before: { y: origin?.y ?? target.y, opacity: 0 } }),
    ...measure,
    ...label,
  ];
}

export const layout: Layout<MemoryData> = (data, { step }, viewport) => {
  const { objects = [], pointers = [], access } = data.steps[step] ?? {};
  const geometry = geometryFor(data, objects, viewport);
  const shown = visible(objects);
  const size = viewport.mode === 'narrow' ? 12 : 13;
  const isShown = (name: string): boolean =>
    shown.some(({ id }) => name === id || name.startsWith(`${id}.`));
  const hasOffset = (name: string): boolean =>
    shown.some(({ fields }) => fields.some(({ id, offset }) => id === name && offset !== ''));
  const marks = compact([
    ...shown.map((object) => {
      const box = geometry.boxes.get(object.id);
      return box && moving(objectMark(object, box, geometry.rowHeight, size), { during: [0, 0.4] });
    }),
    ...pointers
      .filter(({ from, to }) => isShown(from) && isShown(to))
      .flatMap((pointer, order) => pointerMarks(pointer, geometry, order, hasOffset(pointer.to))),
    ...(access ? accessMarks(access, geometry, viewport) : []),
  ]);
  return { height: geometry.height, marks, duration: 1100 };
};
