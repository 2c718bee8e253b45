/** A move as the three things that a compositor can animate: a transform, an opacity and a clip. */
import { changing, tweenOf, type Move, type Values } from './move.ts';

export type Keyframes = Partial<Record<'transform' | 'opacity' | 'clipPath', string[]>>;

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
  const offset = (name: string): number => Number(values[name] ?? 0) - Number(to[name] ?? 0);
  // Between matrices, a browser turns the short way round.
  return `${new DOMMatrix(css).translate(offset('x') + offset('cx'), offset('y') + offset('cy'))}`;
}

/** Where a path, a line or a rectangle starts and ends along one axis. */
function span(values: Values, axis: 'x' | 'y'): number[] {
  const [size, index] = axis === 'x' ? (['width', 0] as const) : (['height', 1] as const);
  if (values.d) return [Number(values.d.split(/[ ,]/).at(index - 2))];
  const start = Number(values[axis] ?? values[`${axis}1`]);
  return [start, Number(values[`${axis}2`] ?? start + Number(values[size]))];
}

/** The box around all that a growing mark has covered by one of its samples. */
function clipOf(samples: Values[], at: number): string {
  const [[left, right] = [], [top, bottom] = []] = (['x', 'y'] as const).map((axis) => {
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

/** Null if the mark changes shape, which only drawing it again can show. */
export function keyframesOf(move: Move): Keyframes | null {
  const names = changing(move);
  const travels = names.some((name) => PLACE.test(name));
  const reshapes = names.some((name) => name !== 'opacity' && !PLACE.test(name));
  const grows = reshapes && !travels && Boolean(move.along ?? startsEmpty(move.from));
  if (reshapes && !grows) return null;

  const pieces = move.along || grows ? PIECES : 1;
  const valuesAt = tweenOf(move);
  const samples = Array.from({ length: pieces + 1 }, (_, at) => valuesAt(at / pieces));
  if (grows) return { clipPath: samples.map((_, at) => clipOf(samples, at)) };
  return {
    ...(travels && { transform: samples.map((values) => transformOf(values, move.to)) }),
    ...(names.includes('opacity') && { opacity: samples.map(({ opacity }) => opacity ?? '1') }),
  };
}
