/** Boxes and arrows: who the actors are, and what passes between them. */
import { arrow } from '../../drawing/arrow.ts';
import { between, straight } from '../../drawing/curve.ts';
import {
  DASHED,
  group,
  moving,
  paragraph,
  compact,
  rect,
  text,
  type Box,
  type Mark,
  type Point,
  type TextStyle,
} from '../../drawing/marks.ts';
import type { Layout } from '../../drawing/picture.ts';
import { place } from '../../drawing/placement.ts';
import { textWidth, truncate, wrap } from '../../drawing/text.ts';
import { cycleFor } from './cycle.ts';
import { gridFor, GROUP_MARGIN } from './grid.ts';
import type { DiagramArrow, DiagramData, DiagramNode } from './scene.ts';

const FLIGHT = [0.1, 0.9] as const;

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
    rect(
      'box',
      { ...box, x: 0, y: 0 },
      {
        rx: 7,
        fill: state === 'frozen' ? 'hatch' : tint ? `${tint}-wash` : 'surface',
        stroke: tint ?? hue ?? 'faint',
        'stroke-width': tint ? 2.2 : 1.2,
        ...(state === 'inferred' && DASHED),
      },
    ),
    state === 'frozen' &&
      rect('veil', { ...box, x: 0, y: 0 }, { rx: 7, fill: 'surface', opacity: 0.5 }),
    text('label', { x: box.width / 2, y: top }, truncate(node.label, box.width - 8, title), title),
    ...paragraph('detail', { x: box.width / 2, y: top + lead }, details, small),
  ]);
}

function centre({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** From edge to edge. An arrow with a twin going the other way keeps to its own side. */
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
    const [from, end] = ends(
      source,
      target,
      arrows.some((other) => other.from === each.to && other.to === each.from),
    );
    const key = `${each.from}-${each.to}-${each.label}`;
    const width = textWidth(each.label, { size });
    const { x, y } = between(from, end, 0.5);
    const aside = (width / 2 + 14) * (end.y < from.y ? -1 : 1);
    const above = end.x < from.x ? -15 : 15;
    const level = [
      { x, y: y - above },
      { x, y: y + above },
    ];
    const beside = [
      { x: x + aside, y },
      { x: x - aside, y },
    ];
    const spots =
      from.y === end.y
        ? level
        : [
            ...beside,
            ...beside.flatMap((spot) => [-14, 14].map((dy) => ({ ...spot, y: y + dy }))),
            { x, y },
          ];
    return {
      ...each,
      key,
      start: from,
      end: each.lost ? between(from, end, 0.85) : end,
      width,
      height: size + 2,
      spots,
    };
  });
  const shafts = routed.flatMap(({ start, end }) =>
    Array.from({ length: 12 }, (_, index) => ({
      ...between(start, end, index / 11),
      width: 1,
      height: 1,
    })),
  );
  return place(routed, [...avoid, ...shafts], bounds).flatMap(
    ({ key, start, end, hue, lost, dashed, label, at }) =>
      compact([
        ...arrow(key, straight(start, end), {
          colour: hue ?? 'muted',
          width: 2,
          lost,
          dashed,
          during: FLIGHT,
        }),
        label !== '' &&
          moving(
            text(`${key}-label`, at, label, {
              size,
              anchor: 'middle',
              halo: true,
              fill: hue ?? 'muted',
            }),
            { during: [0.3, 0.7] },
          ),
      ]),
  );
}

function outline(members: Box[]): Box {
  const x = Math.min(...members.map((box) => box.x)) - GROUP_MARGIN.side;
  const y = Math.min(...members.map((box) => box.y)) - GROUP_MARGIN.top;
  const width = Math.max(...members.map((box) => box.x + box.width)) + GROUP_MARGIN.side - x;
  return {
    x,
    y,
    width,
    height: Math.max(...members.map((box) => box.y + box.height)) + GROUP_MARGIN.side - y,
  };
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
  return {
    height,
    marks: [
      ...groups.flatMap(({ label, box }, index) => [
        rect(`group-${index}`, box, { rx: 10, stroke: 'rule', 'stroke-width': 1.5 }),
        text(`group-${index}-name`, { x: box.x + 10, y: box.y + 14 }, label, name),
      ]),
      ...nodes
        .filter(({ state }) => state !== 'hidden')
        .map((node) => nodeMark(node, boxOf(node), wide)),
      ...(cycle?.marksAt(step) ??
        arrowMarks(
          arrows,
          boxes,
          [...boxes.values(), ...names],
          { x: 0, y: 0, width: viewport.width, height },
          wide ? 14 : 13,
        )),
    ],
  };
};
