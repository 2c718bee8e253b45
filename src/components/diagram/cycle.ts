/** One row of nodes, with arcs over it to the right and under it to the left: a clockwise loop. */
import { arrow } from '../../drawing/arrow.ts';
import {
  centredLines,
  compact,
  moving,
  text,
  type Box,
  type Curve,
  type Mark,
} from '../../drawing/marks.ts';
import { PADDING, type Viewport } from '../../drawing/picture.ts';
import { wrap } from '../../drawing/text.ts';
import type { Grid } from './grid.ts';
import type { DiagramArrow, DiagramData, DiagramNode } from './compile.ts';

/** `across`: node to node. `rise`: the innermost arc's height. `ring`: added for each outer arc. */
const SIZES = {
  wide: { node: 190, tall: 76, across: 380, rise: 84, ring: 68, font: 15, centre: 22 },
  slide: { node: 190, tall: 64, across: 380, rise: 52, ring: 58, font: 15, centre: 22 },
  narrow: { node: 116, tall: 68, across: 210, rise: 58, ring: 62, font: 13, centre: 15 },
};
const LABEL_HEIGHT = 46;
/** The gap between a node and an arc's end. */
const CLEARANCE = 5;

interface Arc extends DiagramArrow {
  source: DiagramNode;
  target: DiagramNode;
  /** -1 over the row, 1 under it. */
  side: -1 | 1;
  /** How many arcs it passes outside. */
  ring: number;
}

interface Cycle extends Grid {
  marksAt(step: number): Mark[];
}

function columnsOf({ source, target }: Arc): [number, number] {
  return [Math.min(source.at[0], target.at[0]), Math.max(source.at[0], target.at[0])];
}

function shareSpace(a: Arc, b: Arc): boolean {
  const [[aLeft, aRight], [bLeft, bRight]] = [columnsOf(a), columnsOf(b)];
  return a.side === b.side && aLeft < bRight && bLeft < aRight;
}

function arcsOf({ nodes, arrows }: DiagramData['steps'][number]): Arc[] {
  const arcs: Arc[] = [];
  for (const each of arrows) {
    const [source, target] = [each.from, each.to].map((id) => nodes.find((node) => node.id === id));
    if (!source || !target) continue;
    const side = source.at[0] < target.at[0] ? -1 : 1;
    const arc: Arc = { ...each, source, target, side, ring: 0 };
    const inner = arcs.filter((other) => shareSpace(arc, other));
    arcs.push({ ...arc, ring: Math.max(0, ...inner.map(({ ring }) => ring + 1)) });
  }
  return arcs;
}

export function cycleFor({ steps }: DiagramData, { width, mode }: Viewport): Cycle {
  const size = SIZES[mode];
  const arcs = steps.map(arcsOf);
  const gaps = Math.max(1, ...(steps[0]?.nodes ?? []).map(({ at }) => at[0]));
  const usable = width - 2 * PADDING[mode];
  const nodeWidth = Math.min(size.node, (usable - gaps * 12) / (gaps + 1));
  const across = Math.min(size.across, (usable - nodeWidth) / gaps);
  const left = (width - nodeWidth - gaps * across) / 2;
  const riseOf = (ring: number): number => size.rise + ring * size.ring;
  // The margin fits the outermost arc of any step, so that the height never changes.
  const marginOn = (side: Arc['side']): number => {
    const own = arcs.flat().filter((arc) => arc.side === side);
    const heights = own.map(({ ring }) => riseOf(ring) + CLEARANCE + LABEL_HEIGHT);
    return PADDING[mode] / 2 + Math.max(0, ...heights);
  };
  const top = marginOn(-1);
  const middle = top + size.tall / 2;
  const boxOf = ({ at }: DiagramNode): Box => ({
    x: left + at[0] * across,
    y: top,
    width: nodeWidth,
    height: size.tall,
  });

  function arcMarks(arc: Arc): Mark[] {
    const { source, target, side, ring, label, detail, lost, dashed, dim } = arc;
    const colour = (dim ? undefined : arc.hue) ?? 'muted';
    // Arcs that meet at a node stand apart, and an outer one lands further out.
    const inset = -side * nodeWidth * Math.max(-0.42, 0.1 - 0.3 * ring);
    const from = boxOf(source).x + inset + nodeWidth / 2;
    const to = boxOf(target).x - inset + nodeWidth / 2;
    const base = middle + side * (size.tall / 2 + CLEARANCE);
    // A cubic curve reaches three quarters of the way to its control points.
    const pull = base + (side * riseOf(ring) * 4) / 3;
    const lean = (to - from) * 0.06;
    const curve: Curve = [
      { x: from, y: base },
      { x: from + lean, y: pull },
      { x: to - lean, y: pull },
      { x: to, y: base },
    ];
    const lead = size.font + 4;
    const apex = base + side * riseOf(ring);
    const at = { x: (from + to) / 2, y: apex + side * 15 - (side < 0 && detail ? lead : 0) };
    const key = `${source.id}-${target.id}-${label}`;
    const style = { size: size.font, anchor: 'middle', halo: true } as const;
    const words = compact([
      label && text(`${key}-label`, at, label, { ...style, bold: !dim, fill: colour }),
      detail && text(`${key}-detail`, { ...at, y: at.y + lead }, detail, style),
    ]);
    return [
      ...arrow(key, curve, {
        colour: dim ? 'faint' : colour,
        width: dim ? 1 : 2.5,
        lost,
        dashed,
        during: [0.05, 0.85],
      }),
      ...words.map((mark) => moving(mark, { during: [0.3, 0.7] })),
    ];
  }

  function centreMarks(step: number): Mark[] {
    const centre = steps[step]?.centre;
    if (!centre) return [];
    const fill = centre.hue ?? 'ink';
    const style = { size: size.centre, bold: true, anchor: 'middle', fill } as const;
    const lines = wrap(centre.label, across - nodeWidth - 8, style, 2);
    const marks = centredLines(`centre-${centre.label}`, { x: width / 2, y: middle }, lines, style);
    return marks.map((mark) => moving(mark, { during: [0.7, 1] }));
  }

  return {
    height: Math.round(top + size.tall + marginOn(1)),
    boxOf,
    marksAt: (step) => [...(arcs[step] ?? []).flatMap(arcMarks), ...centreMarks(step)],
  };
}
