import type { Claim } from '../kit/words/claims.ts';

export interface DumpNote {
  /** A few words, shown beside the line. */
  gloss: string;
  explanation: string;
  claim?: Claim;
  /** The field is part of the fault itself. */
  fault?: boolean;
}

/** A stretch of one line. `note` indexes the scene's notes. */
export interface Piece {
  text: string;
  note?: number;
}

export interface DumpScene {
  kind: 'dump';
  title: string;
  /** Null stands for lines left out. */
  lines: (Piece[] | null)[];
  /** In reading order. */
  notes: DumpNote[];
  /** The whole text, where the lines are an excerpt. */
  whole: string | null;
  /** Each line's number, to be shown beside it. */
  numbers?: number[];
}
