import type { Cast } from '../timeline/chart/types.ts';
import type { RunEvent } from './events.ts';
import type { TurningPoint } from './outcomes/tree.ts';

export interface Fix {
  id: string;
  label: string;
  changes: string[];
  /** `half` is one part of the right fix. */
  standing: 'right' | 'half' | 'wrong';
  why: string;
}

/** Why a clean run in this set-up, with these events in this order, was safe. */
export interface Reason {
  made: RunEvent[];
  setup: Record<string, string>;
  why: string;
}

export interface DiffLine {
  change: ' ' | '+' | '-';
  text: string;
}

export type RealStack = { names: string[]; reconstructed: boolean; doubtful?: boolean };

/** What the browser needs beside the model itself. */
export interface PlaygroundData {
  /** The folder whose `model.ts` is played. */
  lesson: string;
  goal: string;
  /** The locks, objects and gauges to draw, by label. */
  rows: string[];
  /** The lanes to draw, with room for any run. */
  cast: Cast;
  /** The real stack from the failing function down. `compileLesson` adds it, if anything crashed. */
  realStack: RealStack | null;
  /** The reader is told the first one that fits the run. */
  safeBecause: Reason[];
  turningPoints: TurningPoint[];
  fixes: Fix[];
}
