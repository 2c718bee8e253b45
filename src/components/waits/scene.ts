import type { Hue } from '../../drawing/hues.ts';

export interface WaitRow {
  /** Unique in its column. */
  key: string;
  /** A `fold` stands for several frames, and a `gap` for those that the text lacks. */
  kind: 'frame' | 'fold' | 'gap' | 'lock';
  label: string;
  /** A lock that the text does not show to be held. */
  inferred?: boolean;
  /** It would give a pick away, so it appears with the arrow that ends at it. */
  hidden?: boolean;
}

/** One thread, task or processor. */
export interface WaitColumn {
  name: string;
  detail: string;
  hue?: Hue;
  /** Newest first. */
  rows: WaitRow[];
  /** The key of the row at which it waits, where its arrows start. */
  waitsAt: string | null;
}

export interface WaitArrow {
  /** Both are indexes of columns. */
  from: number;
  to: number;
  /** The key of the row that it ends at. Without one, it ends at the column's name. */
  row: string | null;
  /** Completes "waits …". */
  label: string;
  inferred: boolean;
}

export interface WaitsStep {
  /** Indexes of arrows: all that are drawn, and the one whose end the reader is to pick. */
  drawn: number[];
  asked: number | null;
  /** The circles and the bystanders are marked. */
  concluded: boolean;
}

export interface WaitsData {
  columns: WaitColumn[];
  arrows: WaitArrow[];
  steps: WaitsStep[];
  /** Indexes of columns, as `standingOf` gives them from the arrows. */
  circles: number[][];
  bystanders: number[];
}
