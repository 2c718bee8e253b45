import { pathOf, tipOf } from './curve.ts';
import { DASHED, moving, path, type Curve, type Mark, type Motion } from './marks.ts';
import type { Colour } from './palette.ts';

interface ArrowStyle extends Pick<Motion, 'during'> {
  colour: Colour;
  width?: number;
  dashed?: boolean;
  /** Ends in a cross instead of a point. */
  lost?: boolean;
}

/** An arrow that grows along its curve when it first appears. */
export function arrow(key: string, curve: Curve, style: ArrowStyle): Mark[] {
  const { colour, width = 1.5, during } = style;
  const shaft = path(key, pathOf(curve), {
    stroke: colour,
    'stroke-width': width,
    ...(style.dashed && DASHED),
  });
  const transform = tipOf(curve);
  const head = style.lost
    ? path(`${key}-head`, 'M-5,-5L5,5M-5,5L5,-5', { stroke: colour, 'stroke-width': 2, transform })
    : path(`${key}-head`, 'M1,0L-8,-4.5L-8,4.5Z', { fill: colour, transform });
  return [shaft, head].map((mark) => moving(mark, { along: curve, during }));
}
