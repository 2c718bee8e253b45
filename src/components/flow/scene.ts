export interface FlowLine {
  /** Its line number in the author's sketch, which stays the same in every view. */
  id: number;
  code: string;
  added: boolean;
}

/** From one row of the listing to the next that ran. */
export interface Hop {
  from: number;
  to: number;
  /** It goes backwards, or passes over a statement. */
  jump: boolean;
}

export interface Watched {
  name: string;
  value: string;
  /** This step changed it. */
  changed: boolean;
}

export interface FlowStep {
  /** The row that the pointer is on. */
  at: number;
  /** Every hop so far, of which this step made the last `fresh`. */
  hops: Hop[];
  fresh: number;
  watched: Watched[];
  /** The words beside a line that fails. */
  fault?: string;
}

export interface FlowData {
  views: { lines: FlowLine[]; steps: FlowStep[] }[];
}
