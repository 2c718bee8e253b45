/** The lines that give a log its shape: what starts an incident or a trace, and what ends one. */
import { anyOf, classifier, regex, startingWith } from '../base/patterns.ts';
import type { IncidentKind } from '../base/types.ts';

/** The line that the kernel prints as it kills a task. It counts the deaths: `[#1]`. */
export const DEATH = startingWith(
  /Oops: (?:[0-9a-f]{4}\b|.*\[#?\d+\]|.*sig: \d|general protection)/, // Oops: 0002 [#1] SMP
  /Internal error: (?:Oops|.*\[#\d)/,
  /general protection fault(?::|, [pm])|invalid operand: \d/,
  /[A-Za-z][\w ()-]{2,40}: [0-9a-f]{4} (?:ilc:\d )?\[#?\d+\]/, // divide error: 0000 [#1] SMP
  /(?:Oops|Kernel \w+|Unhandled kernel)[\w (),/-]{0,50}\[#\d+\]/, // Oops[#1]:
);

const LOCKDEP = startingWith(
  /(?:\[ )?(?:WARNING|INFO|BUG): (?:possible (?:circular|recursive|irq lock)|inconsistent lock)/,
  /(?:\[ )?(?:WARNING|INFO|BUG): (?:suspicious (?:RCU|rcu)|\w+-safe -> |bad unlock|held lock|lock held)/,
  /(?:\[ )?(?:WARNING|INFO|BUG): (?:Invalid wait|trying to register non-static|\S+ still has locks|Nested lock)/,
);
const LOCKUP = startingWith(
  /(?:(?:NMI )?[Ww]atchdog: )?BUG: (?:soft|spinlock|workqueue) lockup/,
  /(?:(?:NMI )?[Ww]atchdog: )?(?:(?:CPU\d+: )?Watchdog detected hard|CPU \d+ (?:self-detected hard|Hard)) LOCKUP/,
  /(?:BUG: )?NMI Watchdog detected LOCKUP/,
  /(?:rcu: )?INFO: rcu_\w+ (?:self-)?detected (?:expedited )?stall/,
);
const OOPS = startingWith(
  /(?:BUG: |CPU \d+ )?[Uu]nable to handle (?:kernel|page|pag|data|instr)/,
  /(?:BUG: )?[Kk]ernel NULL pointer deref/,
  /[Kk]ernel BUG at |Unhandled fault: |BUG: (?:\w+ )?stack guard page|Bad mode in |PANIC: double fault/,
);
/** A network transmit timeout, which current kernels print with no warning and no trace. */
export const TRANSMIT_TIMEOUT = /^.{0,80}NETDEV WATCHDOG: CPU: \d/;
/** The two headlines of the out-of-memory killer: who set it off, and what it then killed. */
export const OOM_INVOKED = /invoked oom-killer/;
export const OOM_VERDICT = /(?:Memory cgroup o|O)ut of [Mm]emory/;
const WARNING = startingWith(
  TRANSMIT_TIMEOUT,
  /WARNING: (?:CPU: ?\d|at \S|(?:\[.*\] )?\S+:\d+ at )|Badness (?:in|at) /,
  /UBSAN: |unreferenced object (?:\(percpu\) )?0x|BUG: (?:K[A-Z]+:|memory leak)/,
  /BUG:? \S+ \(.*\): /, // BUG kmalloc-64 (Not tainted): Poison overwritten
  /BUG: (?:sleeping|scheduling|using|spinlock|rwlock|[Bb]ad |warning at|at \S+:\d|MAX_|workqueue leaked)/,
  /Debug: sleeping|bad: scheduling|Bad page state|irq \d+: nobody cared/,
  /SPLError: .*SPL PANIC|LustreError: .*\bLBUG$/,
  /PANIC at \S+:\d+:/, // ZFS's PANIC at kettle.c:41:fill() stops only its own thread.
  regex`\S.{0,30}(?:: page allocation failure| ${OOM_INVOKED})`,
);

const HEADLINES: [IncidentKind, RegExp][] = [
  ['kasan', /^BUG: KASAN:/],
  ['lockdep', LOCKDEP],
  ['hung task', /^INFO: task .{1,60} (?:blocked(?! on )|can't die)/],
  ['lockup', LOCKUP],
  ['panic', /^Kernel panic(?: -|:) /],
  ['oops', OOPS],
  ['oops', DEATH],
  ['warning', WARNING],
];

export const headlineKind = classifier(HEADLINES);

export const CUT_HERE = /^-+\[ cut here/;

/** A trace's title. It may not end the line, since old kernels print the first frame after it. */
export const TRACE_TITLE =
  /^(?:Call [Tt]race(?::|$)|(?:[Ss]tack )?[Bb]acktrace(?: \(crc \w+\))?:|Stack trace:)/;

/** Other titles of stacks, listed because their form does not tell them from a label or from prose. */
export const OTHER_TITLE = startingWith(
  /PID: \d+ +TASK: |-> +#\d+ /,
  /(?:INFO: )?(?:Allocated|Freed) (?:by task|in \S+ age=)|(?:allocated|freed) by task \d/,
  /page last (?:allocated|free)/,
  /(?:read|write|read-write)(?: \(\w+\))? to 0x\w+ of \d/, // KCSAN
  /(?:\.\.\. +(?:acquired|which became \S+)|[A-Z][A-Z -]+|\{\S+\} state was registered) at:$/,
);

/** `task:brewd state:D stack:0 pid:77`, or in older kernels `brewd D 0 77 1`. */
export const TASK_STATE =
  /^(?:task:.+ state:|.{1,20} [RSDTZI] *(?:running task|[0-9a-f]+ +\d+ +\d+ ))/;

/** What `dump_stack()` and a dump of registers start with. */
export const RUNNING_TASK = /^(?:CPU: ?\d+ +(?:UID|PID):|Pid: \d+, +comm)/;

/** What the dump of one task or processor starts with. */
export const DUMP_START = startingWith(
  RUNNING_TASK,
  TASK_STATE,
  /Call [Tt]race\b|PID: \d+ +TASK: /,
);

/** The heading of another processor's or task's dump within a watchdog's report. */
export const SECTION = startingWith(
  /NMI backtrace for cpu \d|Task dump for CPU \d/,
  /(?:rcu: )?(?:RCU grace-period kthread stack dump|Stack dump where RCU)/,
);

/** Lines that end a trace: no later frame belongs to it. */
export const TRACE_END = startingWith(
  ...[CUT_HERE, RUNNING_TASK, TASK_STATE, SECTION],
  /---\[ end |<\/TASK>|={60}|Sending NMI|Process \S+ \(pid|Stack ?:|Mem-Info|handlers:/,
  /other info that might|The buggy address|Showing all locks|INFO: task /,
  /crash(?:32|64)?> |\(gdb\) /,
);

/** Lines that end an incident: no later line belongs to it. */
export const INCIDENT_END = startingWith(CUT_HERE, /---\[ end |Linux version \d|sysrq: |SysRq ?: /);

const SITE_LABEL = anyOf(
  /\b(?:[RE]?IP|NIP|LR|pc|lr|epc|ra|EPC) ?[:=]|\b[RE]IP|: [0-9a-f]{4}:|^RIP: \S+ +\[<\w+ ?>? ?\]/,
  /(?:, |^|disabled |release lock .* |\bkey +)at:|\bat \(\d+\):/,
  /^Last Breaking-Event-Address:|in frame:|belongs to the variable:/,
);
/** A line that ends in the label of a call site which is not a frame, so that the site follows. */
export const AWAITS_SITE = regex`${SITE_LABEL}$`;

/** A line that names a call site and yet is not a frame. */
export const LABELLED_SITE = anyOf(
  startingWith(
    /\[?(?:exception )?[RE]?IP\b|NIP\b|LR\b|PC is|(?:pc|lr|s?epc|ra|PC|EPC|ERA|RA) *[:=]/,
    /-{3,4} |\[link register|Krnl |Last Breaking|\.\.\. key|Preemption disabled/,
    /WARNING|BUG|INFO:|Badness|(?:hard|soft)irqs last|caller is|Workqueue/,
  ),
  /(?:^|[,)] )at:|in frame: |belongs to the variable: /,
);
