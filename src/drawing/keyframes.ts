/** A move as the three things that a compositor can animate: a transform, an opacity and a clip. */
import { numbersIn, valuesAt, type Move, type Values } from './move.ts';

export type Keyframes = Partial<Record<'transform' | 'opacity' | 'clipPath', string[]>>;

const AXES = ['x', 'y'] as const;
type Axis = (typeof AXES)[number];

interface Fit {
  shift: number;
  stretch: number;
}

/** The attributes that a transform can stand in for. */
const GEOMETRY = /^(transform|c?[xy][12]?|width|height|d)$/;
/** Enough straight pieces to pass for a curve. */
const PIECES = 16;
/** Room in a clip for half of the widest stroke. */
const MARGIN = 1.5;

/** Where a mark's points lie along one axis. A path that is not plain pairs of numbers gives NaN. */
function pointsOf(values: Values, axis: Axis): number[] {
  const { d, [axis === 'x' ? 'width' : 'height']: size, [`${axis}2`]: end } = values;
  if (d && /[^MCL\d ,.-]/.test(d)) return [NaN];
  if (d) return numbersIn(d).filter((_, index) => AXES[index % 2] === axis);
  const start = Number(values[axis] ?? values[`c${axis}`] ?? values[`${axis}1`] ?? 0);
  return [start, Number(end ?? start + Number(size ?? 0))];
}

function endsOf(values: Values, axis: Axis): [number, number] {
  const points = pointsOf(values, axis);
  return [points[0] ?? 0, points.at(-1) ?? 0];
}

/** What takes the ends of the mark as it is drawn to where `values` has them. */
function fit({ to, changing }: Move, values: Values, axis: Axis): Fit {
  if (to.d && !changing.includes('d')) return { shift: 0, stretch: 1 };
  const [[start, end], [drawnStart, drawnEnd]] = [endsOf(values, axis), endsOf(to, axis)];
  const stretch = drawnStart === drawnEnd ? 1 : (end - start) / (drawnEnd - drawnStart);
  return { shift: start - drawnStart * stretch, stretch };
}

/** The least and most that a mark can be stretched before its lines or its hatching show it. */
function stretchOf({ fill, stroke, width }: Values): [number, number] {
  if (fill?.startsWith('url') || (stroke && !width)) return [0.6, 1.5];
  return [0.01, stroke ? 2 : Infinity];
}

function canTransform(move: Move): boolean {
  const { from, to, changing } = move;
  if (!changing.every((name) => name === 'opacity' || GEOMETRY.test(name))) return false;
  if (to.d && !changing.includes('d')) return true;
  const [least, most] = stretchOf(to);
  return AXES.every((axis) => {
    const { shift, stretch } = fit(move, from, axis);
    const wanted = pointsOf(from, axis);
    const isExact = pointsOf(to, axis).every(
      (point, index) => Math.abs(point * stretch + shift - Number(wanted[index])) < 0.5,
    );
    return isExact && stretch >= least && stretch <= most;
  });
}

function transformOf(move: Move, values: Values): string {
  const css = (values.transform ?? '').replace(/(translate|rotate)\(.*?\)/g, (call, name) =>
    call.replace(/[,)]/g, name === 'rotate' ? 'deg$&' : 'px$&'),
  );
  const [x, y] = [fit(move, values, 'x'), fit(move, values, 'y')];
  // Between matrices, a browser turns the short way round.
  return `${new DOMMatrix(css).translate(x.shift, y.shift).scale(x.stretch, y.stretch)}`;
}

/** For each sample of a growing mark, the box around all that it has covered by then. */
function clipsOf(samples: Values[]): string[] {
  const [across = [], down = []] = AXES.map((axis) => {
    const spans = samples.map((values) => endsOf(values, axis));
    const [low, high] = [Math.min(...spans.flat()), Math.max(...spans.flat())];
    return spans.map((_, at) => {
      const covered = spans.slice(0, at + 1).flat();
      return [Math.min(...covered) - low, high - Math.max(...covered)].map(
        (gap) => `calc(${(100 * gap) / (high - low || 1)}% - ${at && MARGIN}px)`,
      );
    });
  });
  return across.map(([left, right], at) => {
    const [top, bottom] = down[at] ?? [];
    return `inset(${top} ${right} ${bottom} ${left})`;
  });
}

function isGrowing({ from, along, changing }: Move): boolean {
  if (along) return changing.includes('d');
  const { width, height, x1, x2, y1, y2 } = from;
  const isEmpty = width === '0' || height === '0' || (x1 !== undefined && x1 === x2 && y1 === y2);
  return isEmpty && changing.every((name) => /^(width|height|[xy]2)$/.test(name));
}

/** Whether the mark changes in a way that only drawing it again can show. */
export function isReshaping(move: Move): boolean {
  return !isGrowing(move) && !canTransform(move);
}

/** For a mark that is not reshaping. */
export function keyframesOf(move: Move): Keyframes {
  const { along, changing } = move;
  const grows = isGrowing(move);
  const pieces = along || grows ? PIECES : 1;
  const samples = Array.from({ length: pieces + 1 }, (_, at) => valuesAt(move, at / pieces));
  // Chromium composites a clip only if it is animated alone, and names no box.
  if (grows) return { clipPath: clipsOf(samples) };
  const travels = changing.some((name) => name !== 'opacity');
  return {
    ...(travels && { transform: samples.map((values) => transformOf(move, values)) }),
    ...(changing.includes('opacity') && { opacity: samples.map(({ opacity }) => opacity ?? '1') }),
  };
}
