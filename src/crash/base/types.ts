/** Lower-case hex with `0x`, as wide as it was printed. A number cannot hold 64 bits. */
export type Hex = string;

export type Architecture =
  'x86' | 'x64' | 'arm' | 'arm64' | 'powerpc' | 'riscv' | 'mips' | 's390' | 'loongarch';

/** A place in the code, such as `ibal!reg_svc_req_cb+0x2d2`. */
export interface CallSite {
  symbol: string | null;
  module: string | null;
  offset: number | null;
  /** The call site as printed. */
  site: string;
  source: { file: string; line: number } | null;
  /** WinDbg lacked the module's symbols, so the name may be only that of the nearest export. */
  doubt?: 'stated' | 'suspected';
}

export interface Frame extends CallSite {
  /** False where the unwinder says that it is guessing. */
  reliable: boolean;
  /** The compiler merged it into its caller, so it has no memory of its own. */
  inline: boolean;
  /** The number of the line that its row starts on. */
  line: number;
  /** ChildEBP on x86, Child-SP on x64. */
  frameAddress: Hex | null;
  returnAddress: Hex | null;
  /** The words printed as "Args to Child". */
  args: Hex[];
  /** The address in the note `TrapFrame @` that `kv` prints. */
  trapFrame?: Hex;
}

/** What stands between two frames where one did not call the other. */
export interface Boundary {
  /** The index of the first frame printed after it. */
  before: number;
  /** As printed, such as `</IRQ>`, `RIP` or `--- interrupt: 900`, or `...` for rows left out. */
  mark: string;
  /** Where the code that was interrupted had got to, if the line says. */
  site: CallSite | null;
}

/** A Windows thread, a Linux task or a processor: whatever has a stack. */
export interface Runner {
  kind: 'thread' | 'task' | 'processor';
  /** A thread's address without `0x`, or its number in a program; a PID; a processor's number. */
  id: string;
  /** A task's name, or that of a thread's program. */
  name?: string;
  /** The processor that a thread or task was running on. */
  processor?: number;
  /** Linux's letter, such as `D` for a wait that no signal can end. */
  state?: string;
}

export interface Stack {
  /** As printed, such as `Freed by task 7`. */
  title: string | null;
  /** Whose it is, if a heading or a command above it says. */
  runner: Runner | null;
  /** Its index in the crash's `incidents`, if it belongs to one. */
  incident: number | null;
  /** In printed order: the newest call first. */
  frames: Frame[];
  boundaries: Boundary[];
  /** Another trace was printed at the same time, and the text does not say which rows are whose. */
  mixed?: true;
}

export interface BugcheckArgument {
  value: Hex;
  meaning: string | null;
}

/** The instruction that the processor stopped on. It is not a frame. */
export interface Fault extends CallSite {
  address: Hex | null;
  /** The instruction's bytes, two hex digits each. */
  bytes: string[];
  /** The Linux `Code:` line that holds them, from the first byte or word on. */
  code: string | null;
  instruction: string | null;
  /** WinDbg says that the function was merged into its caller. */
  inline?: true;
  /** Where it was called from, if the link register says so and the trace does not. */
  caller?: CallSite;
}

/** What a WinDbg text shows of the session that printed it. */
export interface Session {
  /** The commands whose output it holds, each as a verb and any address, such as `.trap a0001000`. */
  commands: string[];
  /** The modules whose symbols the debugger last said were wrong or missing. */
  wrongSymbols: string[];
}

export interface StructField {
  offset: number;
  name: string;
  /** As printed, such as `3 ( Busy )`. */
  value: string;
}

/** A structure as the debugger's `??` or `dt` printed it. */
export interface Struct {
  type: string | null;
  address: Hex | null;
  fields: StructField[];
}

/** Who a logger said wrote a line. Null where no logger's prefix stood before it. */
export type Stamp = 'kernel' | 'other' | null;

export interface Line {
  /** Its number in the text that was given, from 1. */
  number: number;
  /** Without mail quoting or a logger's prefix. */
  text: string;
  stamp: Stamp;
  /** The task or processor that printed it, such as `T411` or `C0`, if its prefix says. */
  tag: string | null;
  /** The date and time in its prefix, as printed, or else the uptime in seconds. */
  time: string | null;
  /** Its length with the prefix, which is what a program that wrapped it went by. */
  width: number;
  /** What was taken off as mail quoting. A wrapped C++ name can start a line with `>` too. */
  quoting?: string;
}

export type UnreadLine = Pick<Line, 'number' | 'text'>;

export type Sharing = 'shared' | 'exclusive';

/** A lock whose owners or waiters the text states. */
export interface Lock {
  /** A `resource` is Windows' ERESOURCE. */
  type: 'resource' | 'mutex' | 'semaphore' | 'rw-semaphore';
  /** Linux prints none, so each of its waiters has a lock to itself here. */
  address: Hex | null;
  name: string | null;
  held: Sharing | null;
  owners: Runner[];
  waiters: { runner: Runner; wants: Sharing | null }[];
  /** Linux says only that the owner is likely. A semaphore's is merely the last task to take it. */
  likely?: true;
}

/** Lockdep lists a lock from the moment that a task asks for it, so the last may be only wanted. */
export interface LockList {
  runner: Runner;
  /** More than are listed, if the task was running. */
  count: number;
  /** Oldest first, each with the place that asked for it. */
  locks: { name: string; address: Hex | null; site: CallSite | null }[];
}

/** A task that Linux's watchdog reported. */
export interface BlockedTask {
  runner: Runner;
  /** The longest wait that was reported. */
  seconds: number | null;
  /** How many times it was reported. */
  reports: number;
}

export type IncidentKind =
  | 'bugcheck'
  | 'exception'
  | 'oops'
  | 'panic'
  | 'warning'
  | 'hung task'
  | 'lockup'
  | 'kasan'
  | 'lockdep'
  /** Stacks or locks of one moment that were asked for, with no crash announced. */
  | 'inspection'
  /** A message of no known kind, with a trace under it. */
  | 'unknown';

/** One thing that the system reported. A log may hold several. Each field is null unless printed. */
export interface Incident {
  kind: IncidentKind;
  /** The line that announces it, as printed. */
  headline: string;
  /** That line's number. */
  line: number;
  /** The numbers of the report's own lines, without any that others logged among them. */
  lines: number[];
  /** The other lines that say what went wrong, such as `refcount_t: underflow`, one to a line. */
  reason: string | null;
  /** The headline's date and time, or its uptime in seconds. */
  time: string | null;
  /** The time of the last report that repeats this one, and is merged into it. */
  until?: string | null;
  /** The name of the task or process that it is about, or of the first of them. */
  task: string | null;
  /** The kernel's release, such as `6.5.0-rc1`. */
  release: string | null;
  bugcheck: number | null;
  bugcheckName: string | null;
  arguments: BugcheckArgument[];
  /** The address that could not be used. Null where only a bugcheck's arguments hold it. */
  address: Hex | null;
  access: 'read' | 'write' | 'execute' | null;
  /** The processor's reason, as after `Oops:`, or a Windows exception code. */
  errorCode: Hex | null;
  /** Keyed by lower-case name. */
  registers: Record<string, Hex>;
  fault: Fault | null;
  session?: Session;
  blocked?: BlockedTask[];
  locks?: Lock[];
  lockLists?: LockList[];
}

/** The fields that it shares with an incident are those of the first incident that has them. */
export interface Crash extends Pick<
  Incident,
  'bugcheck' | 'bugcheckName' | 'arguments' | 'registers' | 'fault' | 'session'
> {
  platform: 'windows' | 'linux';
  architecture: Architecture | null;
  incidents: Incident[];
  stacks: Stack[];
  structs: Struct[];
  /** Lines that look like frames and could not be read, so a frame may be missing there. */
  unreadLines: UnreadLine[];
  /** The other system's crashes, where one text holds both Windows' and Linux's. */
  other: Crash | null;
}
