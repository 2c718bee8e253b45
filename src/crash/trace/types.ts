import type { Boundary, CallSite, Frame } from '../base/types.ts';

/** A way from one function to the next that is not a call. */
export type Crossing =
  | 'interrupt'
  | 'exception'
  | 'system call'
  /** One of those three. The text does not say which. */
  | 'trap'
  /** The kernel runs a function of the program that had called it. */
  | 'callback'
  /** The trace goes on in another stack, and does not say why. */
  | 'switch';

/** What the text shows of the way from a function to the next newer one. */
export type Link =
  | Crossing
  /** A call, perhaps through inlined functions and tail calls that left no row. */
  | 'call'
  /** The newer function was compiled into this one. */
  | 'inline'
  /** Lines between the two were left out, or could not be read. */
  | 'gap'
  /** Another trace was printed among the rows, so the two may be different tasks'. */
  | 'mixed'
  /** One of the two is in doubt, so the text shows nothing. */
  | 'unknown';

/** One thing that the report printed in or about a trace. */
export type Row =
  | { kind: 'frame'; frame: Frame }
  /** A frame that the unwinder marks as a guess, and that the account leaves out. */
  | { kind: 'guess'; frame: Frame }
  | { kind: 'mark'; boundary: Boundary }
  /** Where the processor stopped, as the report says above the trace. */
  | { kind: 'stop'; site: CallSite }
  /** The caller of that function, which only the link register names. */
  | { kind: 'caller'; site: CallSite }
  | { kind: 'unread'; line: number };

/** A function that had started and not returned. */
export interface Level {
  site: CallSite;
  /** Null where only a line such as `RIP:` names the function. */
  frame: Frame | null;
  /** Its index in the account's `rows`. */
  row: number;
  /** False in a scan, and below WinDbg's warning that the frames may be wrong. */
  sure: boolean;
  inline: boolean;
  /** To the level before it. Null for the newest. */
  link: Link | null;
  /** Below a crossing: true if it was itself running, false if a callee of it may have been. */
  exact: boolean;
}

/** What a printed trace shows to have been running, and how each function led to the next. */
export interface Account {
  /** In printed order. */
  rows: Row[];
  /** Newest first. */
  levels: Level[];
  /** Why the trace is a list of the code addresses on the stack, if it is one. */
  scan: 'old kernel' | 'all guesses' | null;
  /** The level in which the report says that the trouble showed, if it is among them. */
  stopped: number | null;
  /** The place that the report gives for that trouble, if this is the trace of it. */
  fault: CallSite | null;
}
