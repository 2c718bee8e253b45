/** A run as the timeline draws it. Times are indexes into `events`; -1 is before the first. */

export interface LaneEvent {
  lane: number;
  label: string;
  tone?: 'fault' | 'warning' | 'stuck';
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
  /** False if the timer was stopped, or is still running. */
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
  /** Its label when no span applies, such as "free" for a lock. */
  rest: string;
  /** The name of the failure, if it is about this object. */
  blamed?: string;
}

export interface Chart {
  lanes: string[];
  /** Lanes that are not drawn. They stay in `lanes`, so that no actor changes hue. */
  idle?: number[];
  events: LaneEvent[];
  messages: Message[];
  waits: Wait[];
  bands: Band[];
  rows: StateRow[];
  /** A word or two for how the run ended, or null while it goes on. */
  outcome: { label: string; failed: boolean } | null;
}

export interface TimelineData {
  runs: {
    chart: Chart;
    /** How many events each step shows. */
    stops: number[];
  }[];
}
