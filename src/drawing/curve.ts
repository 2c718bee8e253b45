import { round, translate, type Curve, type Point } from './marks.ts';

export function between(from: Point, to: Point, t: number): Point {
  return { x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t };
}

export function straight(from: Point, to: Point): Curve {
  return [from, between(from, to, 1 / 3), between(from, to, 2 / 3), to];
}

/** A C-shaped curve that bulges by about `reach`: to the right, or to the left if negative. */
export function bow(from: Point, to: Point, reach: number): Curve {
  const x = (reach > 0 ? Math.max(from.x, to.x) : Math.min(from.x, to.x)) + reach * 1.33;
  return [from, { x, y: from.y }, { x, y: to.y }, to];
}

/** An S from left to right, or right to left. */
export function sweep(from: Point, to: Point): Curve {
  const x = (from.x + to.x) / 2;
  return [from, { x, y: from.y }, { x, y: to.y }, to];
}

/** The first part of a curve, up to `t` (de Casteljau's construction). */
export function upTo([a, b, c, d]: Curve, t: number): Curve {
  const [ab, bc, cd] = [between(a, b, t), between(b, c, t), between(c, d, t)];
  const abc = between(ab, bc, t);
  return [a, ab, abc, between(abc, between(bc, cd, t), t)];
}

export function pathOf(curve: Curve): string {
  const [start, ...rest] = curve.map(({ x, y }) => `${round(x)},${round(y)}`);
  return `M${start}C${rest.join(' ')}`;
}

/** A transform that puts the origin at the curve's end, with the x axis pointing onwards. */
export function tipOf(curve: Curve): string {
  // Aiming from a little way back suits an arrowhead, which has a length of its own.
  const [back, tip] = [upTo(curve, 0.93)[3], curve[3]];
  const degrees = (Math.atan2(tip.y - back.y, tip.x - back.x) * 180) / Math.PI;
  return `${translate(tip)} rotate(${round(degrees)})`;
}
