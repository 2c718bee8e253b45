/** A picture is a list of marks. `svg.ts` writes them as text and `patch.ts` animates them. */
import type { Colour } from './palette.ts';
import type { Font } from './text.ts';

type Paint = Colour | 'none' | 'hatch';

export interface Attrs {
  fill?: Paint;
  stroke?: Paint;
  [name: string]: string | number | undefined;
}

export interface Motion {
  /** Where the mark comes from when a step forward brings it in. It fades in by default. */
  before?: Attrs;
  /** Where it goes when a step forward takes it away. It fades out by default. */
  after?: Attrs;
  /** It comes in along this curve, pointing the way it travels. */
  along?: Curve;
  /** The part of the transition in which it moves, from 0 to 1. With `[0, 0]` it cuts. */
  during?: readonly [number, number];
  /** Moves at an even speed, as a clock does. */
  steady?: boolean;
}

export interface Mark extends Motion {
  /** Unique among its siblings. Marks with one key in two steps are animated as one thing. */
  key: string;
  tag: 'g' | 'rect' | 'text' | 'path' | 'circle' | 'line';
  attrs: Attrs;
  text?: string;
  children?: Mark[];
}

export interface Point {
  x: number;
  y: number;
}

/** A cubic Bézier curve: start, two control points, end. */
export type Curve = readonly [Point, Point, Point, Point];

export interface Box extends Point {
  width: number;
  height: number;
}

export interface TextStyle extends Font {
  fill?: Colour;
  anchor?: 'start' | 'middle' | 'end';
  /** Outlines the letters in the background colour, for labels that lines may cross. */
  halo?: boolean;
}

/** Lets a list of marks hold `condition && mark`. */
export type MaybeMark = Mark | false | '' | null | undefined;

/** The text style of the heading over one part of a picture. */
export const HEADING = { size: 13, fill: 'muted' } as const;

const LINE_GAP = 5;

export const DASHED = { 'stroke-dasharray': '5 4' } as const;

export function compact(marks: readonly MaybeMark[]): Mark[] {
  return marks.filter((mark): mark is Mark => Boolean(mark));
}

export function moving(mark: Mark, motion: Motion): Mark {
  return { ...mark, ...motion };
}

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

export function translate({ x, y }: Point): string {
  return `translate(${round(x)},${round(y)})`;
}

/** A box of the same size for use inside a group, whose own corner is the origin. */
export function atOrigin({ width, height }: Box): Box {
  return { x: 0, y: 0, width, height };
}

export function group(key: string, at: Point, children: readonly MaybeMark[]): Mark {
  return { key, tag: 'g', attrs: { transform: translate(at) }, children: compact(children) };
}

export function rect(key: string, box: Box, attrs: Attrs): Mark {
  const { x, y, width, height } = box;
  return { key, tag: 'rect', attrs: { x, y, width, height, fill: 'none', ...attrs } };
}

export function line(key: string, from: Point, to: Point, attrs: Attrs): Mark {
  return { key, tag: 'line', attrs: { x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...attrs } };
}

export function path(key: string, d: string, attrs: Attrs): Mark {
  return { key, tag: 'path', attrs: { d, fill: 'none', ...attrs } };
}

export function circle(key: string, at: Point, r: number, attrs: Attrs): Mark {
  return { key, tag: 'circle', attrs: { cx: at.x, cy: at.y, r, ...attrs } };
}

/** `at.y` is the middle of the line of text, so labels centre on what they name. */
export function text(key: string, at: Point, content: string, style: TextStyle): Mark {
  const classes = [style.mono && 'mono', style.bold && 'bold', style.halo && 'halo'];
  return {
    key,
    tag: 'text',
    text: style.mono ? content : content.replaceAll("'", '’'),
    attrs: {
      x: at.x,
      y: at.y + style.size * 0.34,
      fill: style.fill ?? 'ink',
      'font-size': style.size,
      'text-anchor': style.anchor,
      class: classes.filter(Boolean).join(' ') || undefined,
    },
  };
}

/** Lines of text, one under another. `at.y` is the middle of the first. */
export function paragraph(key: string, at: Point, lines: string[], style: TextStyle): Mark[] {
  return lines.map((content, index) =>
    text(`${key}-${index}`, { x: at.x, y: at.y + index * (style.size + LINE_GAP) }, content, style),
  );
}

/** A paragraph whose middle is at `at.y`. */
export function centredLines(key: string, at: Point, lines: string[], style: TextStyle): Mark[] {
  const y = at.y - ((lines.length - 1) * (style.size + LINE_GAP)) / 2;
  return paragraph(key, { ...at, y }, lines, style);
}
