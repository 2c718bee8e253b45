/** What an author writes in `model.ts`. `S` is the model's own state: plain JSON data. */

/** The chosen option of each set-up switch. */
export type Setup = Readonly<Record<string, string>>;

export interface Switch {
  label: string;
  /** Option id to label. The first option is the default. */
  options: Record<string, string>;
}

export interface Model<S = unknown> {
  /** The actors, id to label, in drawing order. Each gets a lane and a hue. */
  lanes: Record<string, string>;
  switches?: Record<string, Switch>;
  /** The code changes that `build` understands. A fix is a set of them. */
  changes?: readonly string[];
  reported?: Reported;
  /** What the model leaves out, one sentence each. */
  simplifications: readonly string[];
  build(setup: Setup, has: Has): System<S>;
}

/** How the real machine failed. */
export interface Reported {
  kind: FailureKind;
  /** The innermost function. In a deadlock, that of the stuck thread which is listed first. */
  in: string;
  /** For a deadlock: thread id to the lock that it wants, or else to the line at which it waits. */
  waits?: Record<string, string>;
}

/** Whether the fix being tried makes this change. */
export type Has = (change: string) => boolean;

export interface System<S> {
  state: S;
  /** Moves are offered in this order, so list timeouts and other bad luck last. */
  threads: Thread<S>[];
  /** A label alone makes a plain lock. */
  locks?: Record<string, string | Lock>;
  objects?: Record<string, HeapObject>;
  /** First in, first out. A queue with a `lane` is that actor's inbox, drawn with arrows. */
  queues?: Record<string, { lane?: string }>;
  timers?: Record<string, Timer>;
  /** Values worth watching, label to reading. An empty reading draws nothing. */
  gauges?: Record<string, (state: S, world: Query) => string>;
  bands?: Band<S>[];
  /** Rules that must hold when a run ends. */
  atEnd?: Rule<S>[];
  /** A run that has warned goes on, but fails at its end, with the first warning's stack. */
  failsOnWarning?: boolean;
}

export interface Lock {
  label: string;
  /** Its owner may take it again, and must release it as often. A reader cannot become its writer. */
  recursive?: boolean;
  /** A writer that readers keep out may make the move `thread.line::queue`. New readers then wait. */
  writersFirst?: boolean;
}

/** A timer is drawn on its `lane` while it is armed. */
export interface Timer {
  lane: string;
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
export type Band<S> = ({ kind: 'frozen'; lane: string } | { kind: 'window' }) & {
  label: string;
  when(state: S, world: Query): boolean;
};

export interface Rule<S> {
  /** A sentence that says what went wrong. */
  broken: string;
  /** What to call the failure. Without one, the reader sees "wrong result". */
  kind?: 'leak' | 'deadlock';
  holds(state: S, world: Query): boolean;
}

export interface Thread<S> {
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
  waitsFor?: string;
  /** A free choice, option id to button label. Each option is a move of its own. */
  choices?: Record<string, string>;
  /** Returns the id of the line to go to, or `END`. Otherwise the next line follows. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most lines return nothing
  run?(state: S, kernel: Kernel): string | void;
}

/** Read-only questions about the engine's part of the state. */
export interface Query {
  isLive(object: string): boolean;
  isFreed(object: string): boolean;
  isArmed(timer: string): boolean;
  /** The thread that holds a lock alone, or null. */
  holder(lock: string): string | null;
  readers(lock: string): readonly string[];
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
  unlock(lock: string): void;
  /** The message's text is also its label on the timeline. */
  send(queue: string, message: string): void;
  /** Sends a message that never arrives. */
  lose(queue: string, message: string): void;
  arm(timer: string): void;
  disarm(timer: string): void;
  /** `length` makes the object an array. */
  alloc(object: string, length?: number): void;
  /** Reads or writes an object, expecting the type `as`, or at an `index`. */
  use(object: string | null, access?: { as?: string; index?: number }): void;
  /** Freeing null is a failure. To model a `free` that allows it, test first. */
  free(object: string | null): void;
  assert(condition: boolean, broken: string): void;
  /** Records a warning. The run goes on. */
  warn(warning: string): void;
  /** Puts more calls on the line's stack, outermost first. */
  call(...functions: string[]): void;
  /** Replace the line's `say` and `label` for this move. */
  say(sentence: string): void;
  label(words: string): void;
}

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
