import { z } from 'astro/zod';
import { refuse } from '../../model/faults.ts';
import { hue, stepFields, words } from '../kit/define/fields.ts';
import type { Steps } from '../kit/player/scene.ts';
import { quoted } from '../kit/words/quoted.ts';

/** The most nodes that fit side by side on a phone. */
const MOST_IN_CYCLE = 3;

const state = z.enum(['plain', 'lit', 'fault', 'frozen', 'inferred', 'hidden']);
const gridIndex = z.int().min(0).max(4);

const node = z.strictObject({
  /** The words in the box. */
  label: words,
  /** A second line under the label. */
  detail: z.string().default(''),
  /** Column and row on a wide screen. A narrow one swaps them. */
  at: z.tuple([gridIndex, gridIndex]),
  /** Its colour. */
  hue: hue.optional(),
  /** The label is a name from the code. */
  mono: z.boolean().optional(),
  /** How it starts. `lit` is tinted, `frozen` is hatched, and `inferred` is dashed. */
  state: state.default('plain'),
});

const arrow = z.strictObject({
  /** The id of the node at its tail. */
  from: words,
  /** The id of the node at its head. */
  to: words,
  /** The words beside it. */
  label: z.string().default(''),
  /** For a `cycle`: a second line under the label. */
  detail: words.max(32).optional(),
  /** For a `cycle`: thin and grey, as it no longer matters. */
  dim: z.boolean().optional(),
  /** Its colour. */
  hue: hue.optional(),
  /** It stops short, as a message that never arrives. */
  lost: z.boolean().optional(),
  /** Draws it dashed. */
  dashed: z.boolean().optional(),
});

const centre = z.strictObject({
  /** The words. */
  label: words.max(20),
  /** Their colour. */
  hue: hue.optional(),
});

const step = z.strictObject({
  ...stepFields,
  /** Changes to nodes. They last until another step changes them. */
  set: z
    .record(
      words,
      z.strictObject({
        /** The node's new state. */
        state: state.optional(),
        /** Its new second line. */
        detail: z.string().optional(),
      }),
    )
    .default({}),
  /** For a `cycle`: a word or two in its middle, such as "deadlock", on this step only. */
  centre: centre.optional(),
  /** Replaces the arrows. Without it they stay. */
  arrows: z.array(arrow).optional(),
});

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words,
  /** Draws the arrows as arcs around one row of nodes, so that a loop looks like one. */
  cycle: z.boolean().default(false),
  /** The boxes, by id. */
  nodes: z.record(words, node),
  /** Outlines around nodes that belong together, such as the parts of one machine. */
  groups: z
    .array(
      z.strictObject({
        /** The words on the outline. */
        label: words,
        /** The ids of the nodes inside it. */
        nodes: z.array(words).min(1),
      }),
    )
    .default([]),
  /** One picture each. */
  steps: z.array(step).min(1),
});

type Description = z.output<typeof schema>;
export type DiagramNode = z.output<typeof node> & { id: string };
export type DiagramArrow = z.output<typeof arrow>;

export interface DiagramData extends Pick<Description, 'cycle' | 'groups'> {
  steps: { nodes: DiagramNode[]; arrows: DiagramArrow[]; centre?: z.output<typeof centre> }[];
}

type Found = (string | false)[];

function cycleFaults({ cycle, nodes, groups, steps }: Description): Found {
  const hasCentre = steps.some(({ centre }) => centre);
  const arrows = steps.flatMap((step) => step.arrows ?? []);
  if (!cycle) {
    return [
      (hasCentre || arrows.some(({ detail, dim }) => detail || dim)) &&
        'Only a cycle draws a "centre" or an arrow\'s "detail" or "dim". Add "cycle: true".',
    ];
  }
  const cells = Object.entries(nodes);
  return [
    ...cells.map(
      ([
        id,
        {
          at: [column, row],
        },
      ]) =>
        (row > 0 || column >= MOST_IN_CYCLE) &&
        `"${id}" is at [${column}, ${row}], but a cycle is one row of at most ${MOST_IN_CYCLE} nodes, from [0, 0].`,
    ),
    groups.length > 0 && 'A cycle has no room for "groups". Remove them.',
    hasCentre &&
      cells.length > 2 &&
      'A "centre" stands between two nodes, but this cycle has a node there.',
  ];
}

function nameFaults({ nodes, groups, steps }: Description): Found {
  const known = Object.keys(nodes);
  const named = [
    ...groups.flatMap((group) => group.nodes),
    ...steps.flatMap(({ set, arrows = [] }) => [
      ...Object.keys(set),
      ...arrows.flatMap(({ from, to }) => [from, to]),
    ]),
  ];
  return named.map(
    (id) => !known.includes(id) && `"${id}" is not a node. The diagram has ${quoted(known)}.`,
  );
}

/** An arrow with no length has no direction to be drawn in. */
function arrowFaults({ nodes, steps }: Description): Found {
  return steps
    .flatMap(({ arrows = [] }) => arrows)
    .filter(({ from, to }) => nodes[from] && String(nodes[from].at) === String(nodes[to]?.at))
    .map(({ from, to }) =>
      from === to
        ? `An arrow leads from "${from}" to itself. Join two nodes.`
        : `An arrow joins "${from}" and "${to}", which are at one place. Move one.`,
    );
}

export function compile(description: Description): Steps<DiagramData> {
  const { title, cycle, nodes: declared, groups, steps } = description;
  refuse([...cycleFaults(description), ...nameFaults(description), ...arrowFaults(description)]);

  let nodes: DiagramNode[] = Object.entries(declared).map(([id, node]) => ({ id, ...node }));
  let arrows: DiagramArrow[] = [];
  const pictures = steps.map((step) => {
    nodes = nodes.map((node) => ({ ...node, ...step.set[node.id] }));
    arrows = step.arrows ?? arrows;
    return { nodes, arrows, centre: step.centre };
  });
  return {
    title,
    views: [{ id: 'story', label: title, steps }],
    data: { cycle, groups, steps: pictures },
  };
}
