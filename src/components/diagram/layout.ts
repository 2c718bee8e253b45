/** Boxes and arrows: who the actors are, and what passes between them. */
import { range } from 'd3-array';
import { arrow } from '../../drawing/arrow.ts';
import { between, straight } from '../../drawing/curve.ts';
import {
  atOrigin,
  compact,
  DASHED,
  group,
  moving,
  paragraph,
  rect,
  text,
  type Box,
  type Mark,
  type Point,
  type TextStyle,
} from '../../drawing/marks.ts';
import type { Layout } from '../../drawing/picture.ts';
import { placeLabels } from '../../drawing/placement.ts';
import { textWidth, truncate, wrap } from '../../drawing/text.ts';
import { cycleFor } from './cycle.ts';
import { gridFor, GROUP_MARGIN } from './grid.ts';
import type { DiagramArrow, DiagramData, DiagramNode } from './compile.ts';

function nodeMark(node: DiagramNode, box: Box, wide: boolean): Mark {
  const { state, mono } = node;
  const hue = state === 'fault' ? 'fault' : node.hue;
  const tint = state === 'fault' || state === 'lit' ? (hue ?? 'focus') : null;
  const centred = { anchor: 'middle', halo: state === 'frozen' } as const;
  const title: TextStyle = {
    ...centred,
    size: (wide ? 17 : 15) - (mono ? 3 : 0),
    mono,
    bold: !mono,
    fill: hue ?? 'ink',
  };
  const small: TextStyle = {
    ...centred,
    size: wide ? 14 : 13,
    fill: state === 'fault' ? 'fault' : 'ink',
  };
  const details = wrap(node.detail, box.width - 12, small, box.height > 50 ? 2 : 1);
  const lead = wide ? 22 : 18;
  const top =
    box.height / 2 - (details.length > 0 ? lead + (details.length - 1) * (small.size + 5) : 0) / 2;
  return group(node.id, box, [
    rect('box', atOrigin(box), {
      rx: 7,
      fill: state === 'frozen' ? 'hatch' : tint ? `${tint}-wash` : 'surface',
      stroke: tint ?? hue ?? 'faint',
      'stroke-width': tint ? 2.2 : 1.2,
      ...(state === 'inferred' && DASHED),
    }),
    state === 'frozen' && rect('veil', atOrigin(box), { rx: 7, fill: 'surface', opacity: 0.5 }),
    text('label', { x: box.width / 2, y: top }, truncate(node.label, box.width - 8, title), title),
    ...paragraph('detail', { x: box.width / 2, y: top + lead }, details, small),
  ]);
}

function centre({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** An arrow's ends, on the boxes' edges. `twinned` shifts it clear of one going the other way. */
function ends(source: Box, target: Box, twinned: boolean): [Point, Point] {
  const [a, b] = [centre(source), centre(target)];
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const inside = Math.min(
    Math.abs((source.width / 2 + 5) / dx),
    Math.abs((source.height / 2 + 5) / dy),
  );
  const shift = twinned ? 13 / Math.hypot(dx, dy) : 0;
  const at = (t: number): Point => ({ x: a.x + dx * t + dy * shift, y: a.y + dy * t - dx * shift });
  return [at(inside), at(1 - inside)];
}

/** Where an arrow's label may go, best first: above or below a level arrow, beside any other. */
function labelSpots(from: Point, to: Point, width: number): Point[] {
  const { x, y } = between(from, to, 0.5);
  const above = to.x < from.x ? -15 : 15;
  if (from.y === to.y) return [-above, above].map((dy) => ({ x, y: y + dy }));
  const aside = (width / 2 + 14) * (to.y < from.y ? -1 : 1);
  const beside = [aside, -aside].map((dx) => ({ x: x + dx, y }));
  const nudged = beside.flatMap((spot) => [-14, 14].map((dy) => ({ ...spot, y: y + dy })));
  return [...beside, ...nudged, { x, y }];
}

function arrowMarks(
  arrows: DiagramArrow[],
  boxes: Map<string, Box>,
  avoid: Box[],
  bounds: Box,
  size: number,
): Mark[] {
  const routed = arrows.flatMap((each) => {
    const [source, target] = [boxes.get(each.from), boxes.get(each.to)];
    if (!source || !target) return [];
    const twinned = arrows.some((other) => other.from === each.to && other.to === each.from);
    const [start, goal] = ends(source, target, twinned);
    const end = each.lost ? between(start, goal, 0.85) : goal;
    const width = textWidth(each.label, { size });
    return { ...each, start, end, width, height: size + 2, spots: labelSpots(start, goal, width) };
  });
  // Points along each arrow, for the labels to keep off.
  const shafts = routed.flatMap(({ start, end }) =>
    range(12).map((index) => ({ ...between(start, end, index / 11), width: 1, height: 1 })),
  );
  return placeLabels(routed, [...avoid, ...shafts], bounds).flatMap((each) => {
    const { from, to, start, end, lost, dashed, label, at } = each;
    const key = `${from}-${to}-${label}`;
    const colour = each.hue ?? 'muted';
    const style = { size, anchor: 'middle', halo: true, fill: colour } as const;
    return compact([
      ...arrow(key, straight(start, end), { colour, width: 2, lost, dashed, during: [0.1, 0.9] }),
      label && moving(text(`${key}-label`, at, label, style), { during: [0.3, 0.7] }),
    ]);
  });
}

function outline(members: Box[]): Box {
  const x = Math.min(...members.map((box) => box.x)) - GROUP_MARGIN.side;
  const y = Math.min(...members.map((box) => box.y)) - GROUP_MARGIN.top;
  const width = Math.max(...members.map((box) => box.x + box.width)) + GROUP_MARGIN.side - x;
  const height = Math.max(...members.map((box) => box.y + box.height)) + GROUP_MARGIN.side - y;
  return { x, y, width, height };
}

export const layout: Layout<DiagramData> = (data, { step }, viewport) => {
  const { nodes = [], arrows = [] } = data.steps[step] ?? {};
  const wide = viewport.mode !== 'narrow';
  const cycle = data.cycle ? cycleFor(data, viewport) : null;
  const { height, boxOf } = cycle ?? gridFor(data, viewport);
  const boxes = new Map(nodes.map((node) => [node.id, boxOf(node)]));
  const groups = data.groups.map(({ label, nodes: members }) => ({
    label,
    box: outline(members.flatMap((id) => boxes.get(id) ?? [])),
  }));
  const name = { size: 13, bold: true, fill: 'muted' } as const;
  const names = groups.map(({ label, box }) => ({
    x: box.x + 10,
    y: box.y + 6,
    width: textWidth(label, name),
    height: 16,
  }));
  const bounds = { x: 0, y: 0, width: viewport.width, height };
  const marks = [
    ...groups.flatMap(({ label, box }, index) => [
      rect(`group-${index}`, box, { rx: 10, stroke: 'rule', 'stroke-width': 1.5 }),
      text(`group-${index}-name`, { x: box.x + 10, y: box.y + 14 }, label, name),
    ]),
    ...nodes
      .filter(({ state }) => state !== 'hidden')
      .map((node) => nodeMark(node, boxOf(node), wide)),
    ...(cycle?.marksAt(step) ??
      arrowMarks(arrows, boxes, [...boxes.values(), ...names], bounds, wide ? 14 : 13)),
  ];
  return { height, marks };
};
