import type { Hue } from '../../../drawing/hues.ts';
import type { Claim } from '../words/claims.ts';

/** What the reader may pick at a step that asks. The right one has no `reply`, and leads on. */
export interface Answer {
  label: string;
  reply?: string;
}

export interface Step {
  caption: string;
  claim?: Claim;
  /** A link after the caption, to the figure that takes the story on. */
  onward?: { label: string; href: string };
  answers?: Answer[];
}

/** One sequence of steps, such as the fatal run or the healthy one. */
export interface View {
  id: string;
  label: string;
  steps: Step[];
}

/** How one run of a model came out. */
export interface Outcome {
  label: string;
  failed: boolean;
  /** The label of the move that came just before the dragged one. */
  after?: string;
}

/** A handle that makes one move of a view's run earlier or later. */
export interface Race {
  view: string;
  question: string;
  /** The hue of the actor that makes the move. */
  hue: Hue;
  /** Earliest first. `moment` says when the move is made. */
  orders: (Outcome & Step & { moment: string })[];
  /** The order that the view tells. */
  home: number;
  /** The orders that there are with the right fix. */
  fixed?: Outcome[];
}

/** Moves of a model that play in a step whose author did not name them. */
export interface Slip {
  view: string;
  step: number;
  moves: string[];
  /** They come after the last move that is named, to bring the run to its end. */
  trailing: boolean;
}

/** A stepped figure as pure data. Its kind's layout turns `data` into a picture per step. */
export interface Steps<Data> {
  title: string;
  views: View[];
  race?: Race;
  /** For `unwound check`. It is not part of `data`, so no browser is sent it. */
  slips?: Slip[];
  data: Data;
}

export interface NamedSteps<Name, Data> extends Steps<Data> {
  kind: Name;
}
