/**
 * The lines that the kernel prints as part of a report. Anything may log in the middle of one, and a
 * saved crash must hold none of that, so a line counts as the report's own only if it is known here.
 */
import { regex, startingWith } from '../base/patterns.ts';
import { startsWithRegister } from './registers.ts';
import { DUMP_START, OTHER_TITLE, SECTION, TRACE_TITLE } from './syntax.ts';

const SYSTEM = startingWith(
  /(?:Modules linked in|Hardware name|Workqueue|Sched_ext|Tainted|last sysfs file|Supported):/,
  /Not tainted |CPU:? +\d+(?:$| +Not| +Tainted)|Process .+ \(pid|task(?:\.\w+)?: \w{8}/,
  /(?:PREEMPT|SMP|[BL]E (?:PAGE_SIZE|SMP))(?: [\w=]+)*$|[2-9]\.\d+\.\d+\S* #\d/,
  /irq event stamp: |(?:hard|soft)irqs last |Preemption disabled at|preempt_count: |caller is /,
  /RCU nest depth: |Dumping ftrace buffer:|\(ftrace buffer empty\)/,
  /Kernel Offset: |Rebooting in \d|Disabling lock debugging|INFO: lockdep is turned off/,
  /Fixing recursive fault|(?:SPL: )?Showing stack for process|SMP: stopping secondary|CPU features: /,
  /Shutting down cpus|Memory Limit: |\(stack is not available\)/,
  /"echo 0 > \/proc\/sys\/kernel\/hung_task|Blocked by coredump|name \w+, interval \d/,
  /(?:={5,}|-{5,}|\.{3})$/,
);

/** Nothing, or as in `Code: <8b> 40`, `Code: XXXXXXXX` and `Code: Bad RIP value.` */
const AFTER_DUMP_LABEL = /$|[<(]?(?:0x)?[0-9a-f]{2}|X{8}|[Bb]ad |Unable to/;
const PROCESSOR = startingWith(
  /\[?(?:exception )?[RE]?IP\b|(?:NIP|LR|PC)(?: is at| ?[:=[])|(?:pc|lr|s?epc|ra|ERA) *:/,
  /Krnl |Last Breaking|\[link register|-{3,4} (?:interrupt|Exception|<)/,
  /<+\/?[#A-Z][A-Za-z_]+>*(?: <\S+)*$/, // <IRQ>
  regex`(?:Code|Stack|Instruction dump|Exception stack|Control) ?[:(] *${AFTER_DUMP_LABEL}`,
  /Flags: [Nn]|\^$/,
  /#PF|PGD |PML4 |P[4UMT][DE] \w+|\*p[dg][edp]|pgd = |\[\w{8,16}\] (?:\*?pgd=|address between)/,
  /(?:Mem|Data) abort info:|(?:E[SCA]R?|SET|FSC|ISV|CM|GCS) = |(?:user|swapper) pgtable: /,
  /Exception class = |Register r\d+ information: |(?:Task|IRQ|Overflow) stack: +\[/,
  /Faulting instruction address|Fault in \w+ space|AS:\w{16}|R:\d T:\d/,
  /REGS: |SOFTE: |pc \w{16} ra |(?:a[0-7]|t[0-8]|s[0-8]) \w{16} /,
  // Words of a stack or of code, and bytes with their letters beside them
  /[>[]?(?:[0-9a-f]{4,16}\]?:? +)?(?:(?:[<(]?(?:[0-9a-f]{8}){1,2}[>)]?|[X*?]{8})(?: +|$))+$/,
  />?(?:[0-9a-f]{8,16}: )?(?:[0-9a-f]{2} ){7}/,
  // Disassembly, and source lines
  /[#>*]?[0-9a-f]{16}: [0-9a-f]{4,12} |\*? *[0-9a-f]{1,3}:\*? +(?:[0-9a-f]{2}){1,4}(?: {2}| [0-9a-f]{2} )/,
  /Code starting with the faulting|All code$|\S+\.[chS]: \d+$/,
);

const LOCKS = startingWith(
  /.{1,20}\/\d+(?: \[HC.+\])? (?:is trying to|just changed the|is freeing memory|is leaving|takes:)/,
  /but (?:task is already|this (?:lock|new dep)|there are no more)|and (?:this task|interrupts)/,
  /which (?:lock already|would create)|the (?:existing dep|shortest dep|dependencies bet)/,
  /other info that might|Possible (?:\w+ )?unsafe locking|Chain exists of:|\S+ --> \S+ --> /,
  /CPU\d(?: +CPU\d)?$|-{4}(?: +-{4})?$|[a-z]{0,2}(?:un)?lock\(.+\);|sync\(|local_irq_disable\(\);/,
  /\*\*\* DEADLOCK|May be due to missing lock|(?:\d+ |no )?locks? held by |#\d+:(?:$| .*\{)/,
  /(?:-> )?(?:\w{8,16} +)?\(.+\)\{[\w.+?-]+\}|Showing all locks held|\}$|, at:|context-\{/,
  /rcu_scheduler_active = |inconsistent \{|(?:to a|and) \S+-irq-\w+ lock:|turning off the locking/,
  /lock: \S+, \.magic|[Tt]he code is fine but|you didn't initialize|\.\.\. (?:key|acquired|which)/,
);

const STALLS = startingWith(
  /(?:rcu: +)?(?:\d+-[.!ONDs]{3,4}:|\d+: \(\d+ (?:GPs|ticks)|\((?:detected by \d|t=\d)|All QSes seen)/,
  /(?:rcu: +)?(?:rcu_\w+ kthread |Tasks blocked on level|Unless rcu_|Possible timer handling)/,
  /[Ss]ending NMI |INFO: NMI handler/,
);

const MEMORY = startingWith(
  /The buggy address|which belongs to the cache|Memory state around|and is located at offset/,
  /This frame has \d|\[\d+, \d+\) '|\[\w{16}, \w{16}\) created by:|Pointer tag: /,
  /page(?::| dumped because| last |_owner|_type:)|(?:raw|head|flags|memcg|anon flags|aops): ?\w/,
  /(?:Last|Second to last) (?:potentially related work creation|call_rcu\(\)):/,
  /Object at \w+, in cache|PID = \d+$|(?:Allocated|Freed):$/,
  /Uninit was |Local variable|Bytes? [\d-]+ of \d+ |Memory access of size|Data copied to user/,
  /Reported by Kernel Concurrency|race at unknown origin|hex dump \(first \d|kasan: (?:CONFIG_|GPF)/,
  /INFO: (?:Slab|Object|0x\w+-0x\w+)|(?:Object|Redzone|Padding|Bytes b4) +\w{8,16}:|FIX \S+: /,
  /Mem-Info:|(?:Node \d+ )?(?:active_anon|DMA(?:32)?[ :]|Normal[ :]|HighMem[ :]|hugepages_total)/,
  /(?:active_file|unevictable|slab_reclaimable|mapped|sec_pagetables|kernel_misc\w+|free):\d/,
  /lowmem_reserve\[|\d+ (?:total pagecache )?pages\b|(?:Free|Total) swap |Swap cache stats/,
  /(?:memory|swap|kmem|memory\+swap): usage \d|oom-kill:constraint=|handlers:/,
);

/** What a report adds under its headline to say what went wrong. */
const REASON_BELOW = startingWith(
  // UBSAN
  /index \S+ is out of range|shift exponent |left shift of |division (?:by zero|of -?\d)/,
  /(?:-?\w+ [-+*]|negation of) -?\w+ cannot be represented|(?:un)?signed integer overflow:/,
  /(?:load of|store to|member \w+ \w+) (?:value|null pointer|misaligned|address \w+ with)/,
  /which requires \d+ byte|for an object of type|assumption of \d+ byte|calling __builtin/,
  /variable length array bound value|cannot represent \w+ value/,
  // KASAN, KFENCE and KCSAN
  /(?:Read|Write) (?:of size \d|at addr )|Free of addr |KASAN: [a-z -]+ in range/,
  /(?:Out-of-bounds|Use-after-free|Invalid) (?:read|write|free) (?:at|of) 0x/,
  /Corrupted memory at 0x|kfence-#\d+|value changed: /,
  /The buggy address is located |(?:allocated |freed )?\d+-byte region /,
  /Thread overran stack/,
  // s390 gives only the page of a bad address.
  /Failing address: /,
  // kmemleak
  /comm ".*", pid \d/,
  // Sleeping, or using RCU, where it is forbidden
  /in_atomic\(\):|\S+:\d+ .*(?:suspicious|[Ii]llegal|RCU-list traversed).*!$/,
);

const REPORT_LINE = startingWith(
  ...[SYSTEM, PROCESSOR, LOCKS, STALLS, MEMORY, REASON_BELOW],
  ...[DUMP_START, SECTION, TRACE_TITLE, OTHER_TITLE],
);

export function isReportLine(text: string): boolean {
  return REPORT_LINE.test(text) || startsWithRegister(text);
}

export function isReasonBelow(text: string): boolean {
  return REASON_BELOW.test(text);
}

/** `snd_pcm kettle(OE) crc32c_intel` */
const MODULES =
  /^(?=.*[_\d(])(?:[a-z0-9][\w-]*(?:\([A-Z+-]+\))?(?: +|$))+(?:\[last unloaded: \S+\])?$/;

/** The kernel breaks a long list of modules over several lines. */
export function continuesModules(above: string, text: string): boolean {
  return (above.startsWith('Modules linked in') || MODULES.test(above)) && MODULES.test(text);
}
