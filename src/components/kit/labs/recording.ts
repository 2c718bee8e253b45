/** A lab's `recording.json`: what gdb answered in one real run. `./run lab --record` writes it. */

/**
 * From a command, spelt in full, to its answer's index in `texts`. The answer to a `print` that
 * gave a value starts with `$ = `, since the number after the `$` depends on what came before.
 */
export type Answers = Record<string, number>;

export interface SourceLine {
  /** `driver.c` or `trigger.c`, in the lab's folder. */
  file: string;
  line: number;
}

export interface RecordedFrame {
  /** What gdb prints on moving to it. */
  says: string;
  function: string;
  /** Only a frame of the lab's own module has one. */
  source?: SourceLine;
  answers: Answers;
}

/** A processor, or a sleeping task. */
export interface RecordedThread {
  /** The command that moves to it: `thread 1`, `thread 2` or `lab-task PID`. */
  select: string;
  /** What that command prints. It leaves frame 0 selected. */
  says: string;
  /** Those that are the same in all its frames, such as `backtrace`. */
  answers: Answers;
  frames: RecordedFrame[];
}

export interface StackWord {
  /** Sixteen hex digits. */
  value: string;
  /** The function that it points into, if any, such as `worker_thread+0x2f`. */
  symbol?: string;
}

export interface Recording {
  /** A digest of the files that it was made from. */
  digest: string;
  kernel: string;
  gdb: string;
  /** What the kernel printed in the same run, so its addresses are the debugger's. */
  report: string;
  texts: string[];
  /** Those that are the same in every thread. A frame's come first, then its thread's, then these. */
  answers: Answers;
  /** gdb starts in frame 0 of the first, which is stopped at the fault. */
  threads: RecordedThread[];
  /** Where each of the module's functions is defined. */
  functions: Record<string, SourceLine>;
  /** The first thread's stack, from its `rsp` (sixteen hex digits) up to the stack's end. */
  stack: { from: string; words: StackWord[] };
}

/** Labs are in `content/labs/NAME/`. */
export const LABS_FOLDER = 'content/labs';
export const RECORDING_FILE = 'recording.json';
/** The learner edits the first. The second uses the driver, and checks that it does its job. */
export const SOURCE_FILES = ['driver.c', 'trigger.c'] as const;
