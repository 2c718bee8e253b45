/** Draws one function's bar, the call that rises from it, and the ring that marks the walk. */
import {
  circle,
  DASHED,
  group,
  moving,
  path,
  rect,
  round,
  type Mark,
  type Point,
} from '../../drawing/marks.ts';
import type { Colour } from '../../drawing/palette.ts';
import { TAIL, type Bar } from './bars-scale.ts';
import type { StackFrame } from './scene.ts';

const BURST =
  'M0-10l1.7 5.8 5.4-2.9-2.9 5.4L10 0 4.2 1.7l2.9 5.4-5.4-2.9L0 10l-1.7-5.8-5.4 2.9 2.9-5.4L-10 0l5.8-1.7-2.9-5.4 5.4 2.9Z';

export interface Look {
  /** Half a bar's height. */
  half: number;
  hue: 'fault' | 'focus' | null;
}

export function isOpenEnded({ place, aside }: StackFrame): boolean {
  return place?.size === null && !aside;
}

/** The origin is the middle of the bar's left end. */
export function barMarks(frame: StackFrame, { length, dot }: Bar, { half, hue }: Look): Mark[] {
  const { place, dashed, aside } = frame;
  const box = { x: 0, y: -half, width: length, height: 2 * half };
  const fill: Colour = hue === 'fault' ? 'fault-wash' : hue || dashed ? 'surface' : 'wash';
  const edge = { stroke: hue ?? 'faint', ...(dashed && DASHED) } as const;
  const end = round(length + TAIL / 2);
  const outline = isOpenEnded(frame)
    ? [
        path('open', `M${end},${-half}H0V${half}H${end}`, { fill, ...edge }),
        path('more', `M${end + 3},0h12`, { ...edge, 'stroke-width': 2, 'stroke-dasharray': '2 3' }),
      ]
    : [rect('box', box, { rx: 3, fill, ...edge })];
  if (!place || aside) return outline;
  const before = { x: 0.5, y: 0.5 - half, width: dot, height: 2 * half - 1 };
  const at = { x: dot, y: 0 };
  const ink = hue ?? 'muted';
  return [
    ...outline,
    rect('before', before, {
      rx: 3,
      fill: hue ?? 'rule',
      'fill-opacity': dashed ? 0 : hue ? 0.3 : 1,
    }),
    hue === 'fault'
      ? path('burst', BURST, {
          fill: ink,
          transform: `translate(${round(dot)},0) scale(${half / 8})`,
        })
      : circle('dot', at, half / 2, { fill: dashed ? 'surface' : ink, stroke: ink }),
  ];
}

interface CallLook {
  colour: Colour;
  dashed: boolean;
  /** Up for a call, down for a return, and none for inlined code. */
  head: 'up' | 'down' | null;
}

/** From just over a dot to just under the start of a bar, with an elbow if they are not in line. */
export function callMark(from: Point, to: Point, { colour, dashed, head }: CallLook): Mark {
  const [across, up] = [round(to.x - from.x), round(to.y - from.y)];
  const size = Math.min(7, -up * 0.6);
  const wings = (base: number): string => `l${round(size / 2)},${round(base)}h${round(-size)}Z`;
  const tip = head === 'up' ? `M${across},${up}${wings(size)}` : `M0,0${wings(-size)}`;
  const bend = round(head === 'up' ? up + size + 1 : -size - 1);
  return group(head === 'down' ? 'return' : 'call', from, [
    path('shaft', `M0,0V${bend}H${across}V${up}`, {
      stroke: colour,
      'stroke-width': colour === 'focus' ? 2 : 1.2,
      'stroke-dasharray': dashed ? '3 3' : undefined,
    }),
    head && path('head', tip, { fill: colour }),
  ]);
}

/**
 * Two nested groups, one for each direction, so that the ring follows the arrows: a call rises and
 * then runs along its bar, and a return runs back and then drops to the dot.
 */
export function ringMark({ x, y }: Point, radius: number, isCall: boolean): Mark {
  const [sooner, later] = [
    [0, 0.5],
    [0.5, 1],
  ] as const;
  const ring = circle('ring', { x: 0, y: 0 }, radius, {
    fill: 'none',
    stroke: 'focus',
    'stroke-width': 2,
  });
  const across = moving(group('across', { x, y: 0 }, [ring]), { during: isCall ? later : sooner });
  return moving(group('walk', { x: 0, y }, [across]), { during: isCall ? sooner : later });
}
