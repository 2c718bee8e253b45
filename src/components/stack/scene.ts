import type { Link } from '../../crash/trace/types.ts';

/**
 * How the debugger finds a frame's caller: by the `chain` of saved EBPs (x86), or by frame `sizes`
 * (x64). With `none`, the figure draws each function's code as a bar instead of memory.
 */
export type Method = 'chain' | 'sizes' | 'none';

/** One line of the trace. */
export interface StackRow {
  /** As printed. */
  text: string;
  /** Our own remark, set apart from it. */
  note?: string;
  /** A guess that is set aside. */
  guess?: boolean;
  /** What a guess may be instead of a caller, where its row gives a hint. */
  hint?: string;
}

/** A place in a function's code, in bytes, as in `+0x31/0x4b`. */
export interface CodePlace {
  offset: number;
  /** Null where none is printed, or where the offset could not lie within it. */
  size: number | null;
}

export interface StackFrame {
  name: string;
  /** The call site as printed, or the bare name of a frame that we supplied. */
  site: string;
  /** Its index in `rows`. */
  row: number;
  /** How it led to the next newer frame. Null for the newest, and for a guess. */
  link: Link | null;
  /** Below an interrupt or exception: false if a callee of it may have been running instead. */
  exact: boolean;
  /** A guess that the author names. It is drawn, but no call leads to it or from it. */
  aside?: boolean;
  /** Hex digits as printed, without `0x`. */
  address: string | null;
  returnAddress: string | null;
  /** The caller's frame pointer, where the dump shows that this frame saved it. */
  savedPointer: string | null;
  args: { word: string; meaning: string | null }[];
  /** The bytes that it takes on the stack. */
  size: number | null;
  /** Where it stood, in a trace with no addresses. */
  place?: CodePlace;
  /** The compiler merged it into its caller. */
  inline?: boolean;
  job: string;
  /** Who runs it, and under which locks. */
  context: string;
  /** The locks held while it runs. */
  locks?: string;
  layer: string | null;
  /** Not in the report, or in doubt there. */
  dashed: boolean;
}

interface UnwindStep {
  /** The frame that the walk has reached, or null for the whole stack at a glance. */
  frame: number | null;
  /** The printed word to point at. */
  arg?: number;
}

export interface StackData {
  method: Method;
  /** True where the report printed no trace. */
  reconstructed: boolean;
  /** True where there is no report, and the frames are those of the model's failure. */
  modelled?: boolean;
  /** True where the rows come from a file that an author may have edited. */
  copied?: boolean;
  /** True where the trace lists the code addresses on the stack, stale ones too. */
  scan?: boolean;
  /** In printed order. */
  rows: StackRow[];
  /** Newest first. */
  frames: StackFrame[];
  fault: number | null;
  faultLabel: string;
  /** Replaces `faultLabel` where that does not fit. Defaults to "fault". */
  faultWord?: string;
  unwind: UnwindStep[];
  /** The newest frame at each step of the replay. */
  replay: number[];
}

/** What one step shows. */
export interface StackStep {
  phase: 'unwind' | 'overview' | 'replay';
  /** The frame in focus. In the overview it is the fault. */
  current: number;
  arg?: number;
  /** Whether to show the fault. The replay does not until it reaches the faulting frame. */
  faulted: boolean;
}
