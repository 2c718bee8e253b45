import { arrow } from '../../drawing/arrow.ts';
import { bow, sweep } from '../../drawing/curve.ts';
import {
  circle,
  compact,
  moving,
  paragraph,
  rect,
  text,
  type Box,
  type Curve,
  type Mark,
} from '../../drawing/marks.ts';
import { PADDING, type Layout, type Viewport } from '../../drawing/picture.ts';
import { truncate, wrap } from '../../drawing/text.ts';
import { objectMark } from './objects.ts';
import { placesFor, READOUT, type Places } from './places.ts';
import type { Access, MemoryData, Pointer } from './scene.ts';

const TRAVEL = [0.25, 1] as const;

/** The middle of a field, or of an object's title. */
function levelOf(box: Box, { rowHeight }: Places): number {
  return box.y + rowHeight / 2;
}

/** `numbered` says that the target has an offset written on its left. */
function route(source: Box, target: Box, places: Places, order: number, numbered: boolean): Curve {
  const [from, to] = [levelOf(source, places), levelOf(target, places)];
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
  places: Places,
  order: number,
  numbered: boolean,
): Mark[] {
  const [source, target] = [places.boxes.get(from), places.boxes.get(to)];
  if (!source || !target) return [];
  const curve = route(source, target, places, order, numbered);
  const key = `pointer-${from}-${to}`;
  return [
    circle(`${key}-root`, curve[0], 3, { fill: 'muted' }),
    ...arrow(key, curve, { colour: 'muted', dashed, during: TRAVEL }),
  ];
}

function accessMarks(access: Access, places: Places, { mode, width }: Viewport): Mark[] {
  const target = places.boxes.get(access.at);
  if (!target) return [];
  const origin = places.boxes.get(access.from ?? '');
  const colour = access.bad ? 'fault' : 'focus';
  const right = target.x + target.width;
  const y = levelOf(target, places);
  const style = { size: 14, bold: true, fill: colour, halo: true } as const;
  const frame = rect(
    'access',
    { ...target, height: places.rowHeight },
    { rx: 3, stroke: colour, 'stroke-width': 2.5 },
  );
  const measure = origin
    ? arrow(
        `measure-${access.from}-${access.at}`,
        bow(
          { x: origin.x + origin.width + 3, y: levelOf(origin, places) },
          { x: right + 4, y },
          24,
        ),
        { colour, width: 2.2, during: TRAVEL },
      )
    : [];
  const key = `label-${access.label}`;
  const x = right + (origin ? 30 : 12);
  const neighbours = [...places.boxes.values()].filter(
    (box) => box.x > right && Math.abs(levelOf(box, places) - y) < 40,
  );
  const room = Math.min(width, ...neighbours.map((box) => box.x)) - x - 6;
  const lines = wrap(access.label, Math.min(150, room), style, 3);
  const label =
    mode !== 'narrow'
      ? paragraph(key, { x, y: y - (lines.length - 1) * 9.5 }, lines, style)
      : [
          text(
            key,
            { x: width / 2, y: places.height - READOUT / 2 },
            truncate(access.label, width - 2 * PADDING.narrow, style),
            { ...style, anchor: 'middle' },
          ),
        ];
  return [
    moving(frame, { during: TRAVEL, before: { y: origin?.y ?? target.y, opacity: 0 } }),
    ...measure,
    ...label,
  ];
}

export const layout: Layout<MemoryData> = (data, { step }, viewport) => {
  const { objects = [], pointers = [], access } = data.steps[step] ?? {};
  const places = placesFor(data, objects, viewport);
  const shown = objects.filter(({ state }) => state !== 'hidden');
  const isShown = (place: string): boolean =>
    shown.some(({ id }) => place === id || place.startsWith(`${id}.`));
  const hasOffset = (place: string): boolean =>
    shown.some(({ fields }) => fields.some(({ id, offset }) => id === place && offset !== ''));
  const marks = compact([
    ...shown.map((object) => {
      const box = places.boxes.get(object.id);
      return (
        box &&
        moving(objectMark(object, box, places.rowHeight, viewport.mode !== 'narrow' ? 13 : 12), {
          during: [0, 0.4],
        })
      );
    }),
    ...pointers
      .filter(({ from, to }) => isShown(from) && isShown(to))
      .flatMap((pointer, order) => pointerMarks(pointer, places, order, hasOffset(pointer.to))),
    ...(access ? accessMarks(access, places, viewport) : []),
  ]);
  return { height: places.height, marks, duration: 1100 };
};
