import type { Hue } from '../../drawing/hues.ts';

export type NodeState = 'plain' | 'lit' | 'fault' | 'frozen' | 'inferred' | 'hidden';

export interface DiagramNode {
  id: string;
  label: string;
  detail: string;
  /** Column and row on a wide screen. A narrow one swaps them. */
  at: [number, number];
  hue?: Hue;
  mono?: boolean;
  state: NodeState;
}

export interface DiagramArrow {
  from: string;
  to: string;
  label: string;
  /** A second line under the label of an arc. */
  detail?: string;
  hue?: Hue;
  lost?: boolean;
  dashed?: boolean;
  /** An arc that is thin and grey, as it no longer matters. */
  dim?: boolean;
}

/** A word or two in the middle of a cycle, such as "deadlock". */
export interface DiagramCentre {
  label: string;
  hue?: Hue;
}

export interface DiagramData {
  /** The nodes stand in one row. Arrows arc over it to the right, and under it to the left. */
  cycle: boolean;
  /** Outlines around nodes that belong together, such as the parts of one machine. */
  groups: { label: string; nodes: string[] }[];
  steps: { nodes: DiagramNode[]; arrows: DiagramArrow[]; centre?: DiagramCentre }[];
}
