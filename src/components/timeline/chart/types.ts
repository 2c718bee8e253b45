/** A run as the replay draws it. Times are indexes into `events`; -1 is before the first. */

export interface LaneEvent {
  /** The same for the same move in every order of a race, so that it can slide between them. */
  id: string;
  lane: number;
  label: string;
  thread: string;
  /** The first of its rows in the thread's code, and how many it has. */
  code: [number, number];
  tone?: 'fault' | 'warning' | 'stuck';
}

/** One call of one function, from the first event inside it to the last. */
export interface Call {
  id: string;
  name: string;
  lane: number;
  /** How many calls lie under it, those that are folded away too. */
  depth: number;
  /** The first event of the outermost call under it. Calls that share it fold together. */
  root: number;
  from: number;
  to: number;
  /** It has not returned when the run ends. */
  open?: true;
}

export interface Message {
  /** The event that sends it, and the lane that it goes to. */
  from: number;
  lane: number;
  label: string;
  lost: boolean;
  /** The event that receives it. */
  takenAt: number | null;
}

/** `to` is null while it lasts. */
export interface Span {
  from: number;
  to: number | null;
  label: string;
}

export interface Wait extends Span {
  lane: number;
  /** False if the timer was stopped, or is still running. A watchdog fires where the run ends. */
  fired: boolean;
}

export interface Band extends Span {
  /** The frozen lane, or null for a window across all lanes. */
  lane: number | null;
}

export interface RowSpan extends Span {
  /** The lane that holds a lock, or the state of an object or gauge. */
  tone: number | 'plain' | 'freed' | 'warning';
}

/** The history of one lock, object or gauge. */
export interface StateRow {
  label: string;
  spans: RowSpan[];
  /** The events that read it, change it or wait for it. */
  touches: number[];
  /** Its label when no span applies, such as "free" for a lock. */
  rest: string;
  /** The name of the failure, if it is about this object. */
  blamed?: string;
}

export interface Chart {
  lanes: string[];
  events: LaneEvent[];
  calls: Call[];
  messages: Message[];
  waits: Wait[];
  bands: Band[];
  rows: StateRow[];
  /** A word or two for how the run ended, or null while it goes on. */
  outcome: { label: string; failed: boolean } | null;
  /** The event whose stack the report printed, in a run that fails as the real machine did. */
  reportedAt?: number;
  /** The event that the handle moves. */
  draggedAt?: number;
}

/** The room that one lane needs. */
export interface Part {
  lane: number;
  /** Its tallest stack, in calls. */
  calls: number;
  hasTimer: boolean;
}

/** The lanes to draw, in order. The last has the locks and objects between it and the others. */
export type Cast = Part[];

/** The real crash, to hold a run against. */
export interface Report {
  /** From the failing function down. `site` is the row as printed. */
  frames: { name: string; site: string }[];
  /** True where the report printed no trace. */
  reconstructed: boolean;
  /** True for a made-up example: there is no report, and the frames are the model's own. */
  modelled?: boolean;
  /** The model's functions that the report names anywhere. */
  named: string[];
}
