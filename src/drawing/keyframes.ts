/** A move as the three things that a compositor can animate: a transform, an opacity and a clip. */
import { changing, valuesAt, type Move, type Values } from './move.ts';

export type Keyframes = Partial<Record<'transform' | 'opacity' | 'clipPath', string[]>>;

type Axis = [place: string, size: string];

const AXES: Axis[] = [
  ['x', 'width'],
  ['y', 'height'],
];
const PLACE = /^(transform|c?[xy])$/;
/** Enough straight pieces to pass for a curve. */
const PIECES = 16;
/** Room in a clip for half of the widest stroke. */
const MARGIN = 1.5;

/** From where the mark's own coordinates put it at the end, to where `values` do. */
function transformOf(values: Values, to: Values): string {
  const css = (values.transform ?? '').replace(/(translate|rotate)\(.*?\)/g, (call, name) =>
    call.replace(/[,)]/g, name === 'rotate' ? 'deg$&' : 'px$&'),
  );
  const [[x, across] = [], [y, down] = []] = AXES.map(([axis, size]) => {
    const scale = Number(values[size]) / Number(to[size]);
    const stretch = Number.isFinite(scale) ? scale : 1;
    const [start, end] = [values, to].map((each) => Number(each[axis] ?? each[`c${axis}`] ?? 0));
    return [Number(start) - Number(end) * stretch, stretch];
  });
  // Between matrices, a browser turns the short way round.
  return `${new DOMMatrix(css).translate(x, y).scale(across, down)}`;
}

/** Where a path, a line or a rectangle starts and ends along one axis. */
function span(values: Values, [axis, size]: Axis): number[] {
  if (values.d) return [Number(values.d.split(/[ ,]/).at(axis === 'x' ? -2 : -1))];
  const start = Number(values[axis] ?? values[`${axis}1`]);
  return [start, Number(values[`${axis}2`] ?? start + Number(values[size]))];
}

/** The box around all that a growing mark has covered by one of its samples. */
function clipOf(samples: Values[], at: number): string {
  const [[left, right] = [], [top, bottom] = []] = AXES.map((axis) => {
    const spans = samples.map((values) => span(values, axis));
    const [whole, part] = [spans.flat(), spans.slice(0, at + 1).flat()];
    const [low, high] = [Math.min(...whole), Math.max(...whole)];
    return [Math.min(...part) - low, high - Math.max(...part)].map(
      (gap) => `calc(${(100 * gap) / (high - low || 1)}% - ${at && MARGIN}px)`,
    );
  });
  return `inset(${top} ${right} ${bottom} ${left})`;
}

function startsEmpty({ width, height, x1, x2, y1, y2 }: Values): boolean {
  return width === '0' || height === '0' || (x1 !== undefined && x1 === x2 && y1 === y2);
}

/** A plain patch of colour can be stretched to size. An outline or hatching would show it. */
function canStretch({ from, to }: Move, name: string): boolean {
  const isPlain = !to.stroke && !to.fill?.startsWith('url');
  return isPlain && /^(width|height)$/.test(name) && Number(from[name]) * Number(to[name]) > 0;
}

/** Null if the mark changes shape, which only drawing it again can show. */
export function keyframesOf(move: Move): Keyframes | null {
  const names = changing(move);
  const isTransform = (name: string): boolean => PLACE.test(name) || canStretch(move, name);
  const travels = names.some(isTransform);
  const reshapes = names.some((name) => name !== 'opacity' && !isTransform(name));
  const grows = reshapes && !travels && Boolean(move.along ?? startsEmpty(move.from));
  if (reshapes && !grows) return null;

  const pieces = move.along || grows ? PIECES : 1;
  const samples = Array.from({ length: pieces + 1 }, (_, at) => valuesAt(move, at / pieces));
  if (grows) return { clipPath: samples.map((_, at) => clipOf(samples, at)) };
  return {
    ...(travels && { transform: samples.map((values) => transformOf(values, move.to)) }),
    ...(names.includes('opacity') && { opacity: samples.map(({ opacity }) => opacity ?? '1') }),
  };
}
