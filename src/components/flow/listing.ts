/** Draws the code, the path that control has taken through it, and the pointer. */
import { arrow } from '../../drawing/arrow.ts';
import { bow } from '../../drawing/curve.ts';
import {
  circle,
  group,
  line,
  moving,
  path,
  compact,
  rect,
  text,
  type Mark,
  type Point,
} from '../../drawing/marks.ts';
import { fits, textWidth } from '../../drawing/text.ts';
import type { FlowLine, FlowStep } from './scene.ts';

/** The path of control runs straight down at `x`. Jumps curve to its left, by up to `reach`. */
export interface SketchArea extends Point {
  width: number;
  pitch: number;
  size: number;
  reach: number;
}

/** From the path to the first column of code. */
const INSET = 16;

function rowY({ y, pitch }: SketchArea, row: number): number {
  return y + (row + 0.5) * pitch;
}

function codeMarks(
  lines: FlowLine[],
  step: FlowStep,
  listing: SketchArea,
  ran: Set<number>,
): Mark[] {
  const { x, size } = listing;
  const font = { size, mono: true };
  return lines.map(({ id, code, added }, row) => {
    const failed = row === step.at && step.fault !== undefined;
    const ink = failed ? 'fault' : added ? 'actor2' : ran.has(row) ? 'ink' : 'muted';
    // SVG drops leading spaces.
    const indent = textWidth(code.slice(0, code.search(/\S|$/)), font);
    return group(`line-${id}`, { x: x + INSET, y: rowY(listing, row) }, [
      added && text('added', { x: 0, y: 0 }, '+', { ...font, fill: ink }),
      code && text('code', { x: indent, y: 0 }, code.trim(), { ...font, fill: ink }),
    ]);
  });
}

function hopMarks({ hops, fresh }: FlowStep, listing: SketchArea): Mark[] {
  const at = (row: number, dx = 0): Point => ({ x: listing.x + dx, y: rowY(listing, row) });
  return hops.flatMap(({ from, to, jump }, index) => {
    const order = index - (hops.length - fresh);
    const during = order < 0 ? undefined : ([order / fresh, (order + 1) / fresh] as const);
    const colour = order < 0 ? 'muted' : 'focus';
    const key = `hop-${index}-${from}-${to}`;
    if (jump) {
      const reach = listing.reach * Math.min(1, 0.5 + Math.abs(to - from) / 8);
      const [start, pull, push, end] = bow(at(from, -4), at(to, -7), -reach);
      // A jump from a line to itself would be flat, so its control points are moved apart.
      const spread = from === to ? listing.pitch * 0.8 : 0;
      const low = { ...pull, y: pull.y + spread };
      const high = { ...push, y: push.y - spread };
      return arrow(key, [start, low, high, end], { colour, width: 2, during });
    }
    const stretch = line(key, at(from), at(to), { stroke: colour, 'stroke-width': 2 });
    return moving(stretch, { before: { y2: at(from).y }, during, steady: true });
  });
}

function faultMark(lines: FlowLine[], { at, fault }: FlowStep, listing: SketchArea): Mark | null {
  const { x, width, size } = listing;
  const used = INSET + textWidth(lines[at]?.code ?? '', { size, mono: true });
  const style = { size, bold: true, anchor: 'end', fill: 'fault' } as const;
  const words = [fault, '✕'].find((each) => each && fits(each, width - used - 12, style));
  if (!fault || !words) return null;
  const mark = text('fault', { x: x + width - 6, y: rowY(listing, at) }, words, style);
  return moving(mark, { during: [0.7, 1] });
}

export function listingMarks(lines: FlowLine[], step: FlowStep, listing: SketchArea): Mark[] {
  const { x, width, pitch } = listing;
  const ran = new Set([...step.hops.map(({ from }) => from), step.at]);
  const hue = step.fault ? 'fault' : 'focus';
  const band = { x: 10, y: 1 - pitch / 2, width: width - 10, height: pitch - 2 };
  const here = { x, y: rowY(listing, step.at) };
  return compact([
    ...[...ran].map((row) =>
      moving(
        group(`ran-${row}`, { x, y: rowY(listing, row) }, [
          rect('band', band, { rx: 3, fill: 'wash' }),
          circle('dot', { x: 0, y: 0 }, 3, { fill: 'muted' }),
        ]),
        { during: [0.6, 1] },
      ),
    ),
    ...hopMarks(step, listing),
    group('pointer', here, [
      rect('band', band, { rx: 3, fill: `${hue}-wash`, stroke: hue }),
      path('tip', 'M-5,-7L8,0L-5,7Z', { fill: hue }),
    ]),
    ...codeMarks(lines, step, listing, ran),
    faultMark(lines, step, listing),
  ]);
}
