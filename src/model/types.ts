/** What an author writes in `model.ts`. `S` is the model's own state: plain JSON data. */

/** The chosen option of each set-up switch. */
export type Setup = Readonly<Record<string, string>>;

export interface Switch {
  /** The words beside its options. */
  label: string;
  /** Option id to label. The first option is the default. */
  options: Record<string, string>;
}

export interface Model<S = unknown> {
  /** The actors, id to label, in drawing order. Each gets a lane and a hue. */
  lanes: Record<string, string>;
  /** What the reader can set up before a run, by id. */
  switches?: Record<string, Switch>;
  /** The code changes that `build` understands. A fix is a set of them. */
  changes?: readonly string[];
  /** How the real machine failed. */
  reported?: Reported;
  /** What the model leaves out, one sentence each. */
  simplifications: readonly string[];
  /** Makes the threads and their state, for one set-up and one fix. */
  build(setup: Setup, has: Has): System<S>;
}

/** How the real machine failed. */
export interface Reported {
  /** The kind of failure. */
  kind: FailureKind;
  /** The innermost function. In a deadlock, that of the stuck thread which is listed first. */
  in: string;
  /** For a deadlock: thread id to the lock that it wants, or else to the line at which it waits. */
  waits?: Record<string, string>;
}

/** Whether the fix being tried makes this change. */
export type Has = (change: string) => boolean;

export interface System<S> {
  /** The model's own variables at the start: plain JSON data. */
  state: S;
  /** Moves are offered in this order, so list timeouts and other bad luck last. */
  threads: Thread<S>[];
  /** By id. A label alone makes a plain lock. */
  locks?: Record<string, string | Lock>;
  /** What can be allocated, used and freed, by id. */
  objects?: Record<string, HeapObject>;
  /** First in, first out. A queue with a `lane` is that actor's inbox, drawn with arrows. */
  queues?: Record<string, { lane?: string }>;
  /** What lines can arm, disarm and fire, by id. */
  timers?: Record<string, Timer>;
  /** Values worth watching, label to reading. An empty reading draws nothing. */
  gauges?: Record<string, (state: S, world: Query) => string>;
  /** Stretches of the timeline to shade. */
  bands?: Band<S>[];
  /** Rules that must hold when a run ends. */
  atEnd?: Rule<S>[];
  /** A run that has warned goes on, but fails at its end, with the first warning's stack. */
  failsOnWarning?: boolean;
}

export interface Lock {
  /** Its name on the timeline. */
  label: string;
  /** Its owner may take it again, and must release it as often. A reader cannot become its writer. */
  recursive?: boolean;
  /** A writer that readers keep out may make the move `thread.line::queue`. New readers then wait. */
  writersFirst?: boolean;
}

/** A timer is drawn on its `lane` while it is armed. */
export interface Timer {
  /** The lane on which it is drawn while it is armed. */
  lane: string;
  /** The words on it there. */
  label: string;
  /** It is running when the run starts. */
  armed?: boolean;
  /** It needs no line to fire it: it runs out if the run deadlocks while it is armed. */
  watchdog?: boolean;
}

/** Objects are named by role, so that equal situations are equal states. */
export interface HeapObject {
  /** Without one, the object gets no bar on the timeline. */
  label?: string;
  /** What its bar and its failures say in place of "freed", such as "given back". */
  freedLabel?: string;
  /** Compared with the type that `use` expects. */
  type?: string;
  /** Allocated before the run starts. Only objects allocated during a run can leak. */
  live?: boolean;
  /** Makes an object that is `live` from the start an array. */
  length?: number;
  /** May still be allocated when the run ends. */
  mayOutlive?: boolean;
}

/** A stretch of time to shade: one lane frozen, or the window in which a race can hit. */
export type Band<S> = (
  | {
      /** `frozen` shades one lane. */
      kind: 'frozen';
      /** For `frozen`: the lane to shade. */
      lane: string;
    }
  | {
      /** `window` shades the time in which a race can hit. */
      kind: 'window';
    }
) & {
  /** The words on the shading. */
  label: string;
  /** Whether it is shaded now. */
  when(state: S, world: Query): boolean;
};

export interface Rule<S> {
  /** A sentence that says what went wrong. */
  broken: string;
  /** What to call the failure. Without one, the reader sees "wrong result". */
  kind?: 'leak' | 'deadlock';
  /** Whether the run ended well. */
  holds(state: S, world: Query): boolean;
}

export interface Thread<S> {
  /** The first part of its moves' names. */
  id: string;
  /** Several threads may share a lane. Defaults to `id`. */
  lane?: string;
  /** The calls under every line, outermost first. */
  calls?: readonly string[];
  /** Waiting at its first line, for anything but a lock, is rest and not deadlock. */
  mayIdle?: boolean;
  /** A string is only displayed, such as `}`. `false` is skipped, for lines that a fix adds. */
  lines: (Line<S> | string | false)[];
}

/** One atomic step. */
export interface Line<S> {
  /** Unique in its thread. Its move is `thread.id`. */
  id: string;
  /** The pseudo-code that the reader sees. It may hold line breaks. */
  code: string;
  /** Two or three words for the timeline. */
  label: string;
  /** A plain sentence that says what the line did. */
  say?: string;
  /** Calls on top of the thread's own, outermost first. */
  calls?: readonly string[];
  /** One of its calls that is made anew here, though the line before ran in that function too. */
  enters?: string;
  /** The gauges that it reads or tries to change, by label. A change is noticed without this. */
  touches?: readonly string[];
  /** Waits until this lock is free, then takes it. */
  lock?: string;
  /** Takes this lock as a reader, which other readers may do too. */
  share?: string;
  /** Waits for a message in this queue, then takes it as `kernel.message`. */
  take?: string;
  /** Waits until this timer is armed, then fires it. */
  timer?: string;
  /** Any other condition. Say what it is in `waitsFor`, which completes "waits for …". */
  when?(state: S, world: Query): boolean;
  /** What `when` awaits, such as "the tick to end". It is required with `when`. */
  waitsFor?: string;
  /** A free choice, option id to button label. Each option is a move of its own. */
  choices?: Record<string, string>;
  /** Returns the id of the line to go to, or `END`. Otherwise the next line follows. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most lines return nothing
  run?(state: S, kernel: Kernel): string | void;
}

/** Read-only questions about the engine's part of the state. */
export interface Query {
  /** Whether it is allocated, and not yet freed. */
  isLive(object: string): boolean;
  /** Whether it has been freed. */
  isFreed(object: string): boolean;
  /** Whether it is running. */
  isArmed(timer: string): boolean;
  /** The thread that holds a lock alone, or null. */
  holder(lock: string): string | null;
  /** The threads that share a lock. */
  readers(lock: string): readonly string[];
  /** The messages that wait in it, oldest first. */
  queued(queue: string): readonly string[];
  /** The line that a thread runs next, or null once it has ended. */
  position(thread: string): string | null;
}

/** Every effect of a line goes through the kernel, which raises the failures. */
export interface Kernel extends Query {
  /** The option taken, on a line with `choices`; otherwise empty. */
  readonly choice: string;
  /** The message taken, on a line with `take`; otherwise empty. */
  readonly message: string;
  /** Releases a lock that this thread holds. */
  unlock(lock: string): void;
  /** Adds a message to a queue. Its text is also its label on the timeline. */
  send(queue: string, message: string): void;
  /** Sends a message that never arrives. */
  lose(queue: string, message: string): void;
  /** Starts a timer. */
  arm(timer: string): void;
  /** Stops a timer. A function that it has already started goes on. */
  disarm(timer: string): void;
  /** Makes an object live. `length` makes it an array. */
  alloc(object: string, length?: number): void;
  /** Reads or writes an object, expecting the type `as`, or at an `index`. */
  use(object: string | null, access?: { as?: string; index?: number }): void;
  /** Frees an object. Freeing null is a failure. To model a `free` that allows it, test first. */
  free(object: string | null): void;
  /** Fails the run with the sentence `broken`, unless the condition holds. */
  assert(condition: boolean, broken: string): void;
  /** Records a warning. The run goes on. */
  warn(warning: string): void;
  /** Puts more calls on the line's stack, outermost first. */
  call(...functions: string[]): void;
  /** Replaces the line's `say` for this move. */
  say(sentence: string): void;
  /** Replaces the line's `label` for this move. */
  label(words: string): void;
}

/** The ways in which a run can fail. */
export type FailureKind =
  | 'null'
  | 'freed'
  | 'overrun'
  | 'wrong-type'
  | 'double-free'
  | 'bad-unlock'
  | 'assertion'
  | 'deadlock'
  | 'leak'
  | 'warning'
  | 'rule';
