/**
 * `link` is a saved `rbp`, and `return` the return address beside it. `stale` is any other word
 * that points into code. `other` stands for a run of words that do neither.
 */
export type Role = 'link' | 'return' | 'stale' | 'other';

export interface Slot {
  role: Role;
  /** Both are sixteen hex digits. Those of a run are its first word's. */
  address: string;
  value: string;
  /** How many words it stands for. */
  words: number;
  /** Which frame it lies in, from 0 for the newest. */
  frame: number;
  /** Its row in the call trace, if it points into code. */
  printed?: string;
}

export interface WalkStep {
  /** How many links have been followed. */
  hops: number;
  /** Whether the stale words have been found. */
  scanned: boolean;
  /** The indexes of the slots that the caption speaks of. */
  lit: number[];
}

export interface WalkData {
  /** The value of `rbp` at the fault. */
  start: string;
  /** The function that each frame belongs to. */
  owners: string[];
  slots: Slot[];
  steps: WalkStep[];
}
