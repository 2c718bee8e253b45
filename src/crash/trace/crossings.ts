/** Tells where one function of a trace did not call the one printed above it. */
import { machineryOf } from '../base/machinery.ts';
import { classifier, namePattern } from '../base/patterns.ts';
import type { Boundary, CallSite } from '../base/types.ts';
import type { Crossing, Level, Link } from './types.ts';

/** The oldest function on the far side of each crossing, as rows for `namePattern`. */
const ENTRIES: [Crossing, string[]][] = [
  [
    'interrupt',
    [
      // Linux on x86.
      'asm_common_interrupt asm_spurious_interrupt asm_sysvec_* asm_exc_nmi end_repeat_nmi nmi',
      'common_interrupt apic_timer_interrupt reschedule_interrupt call_function_*interrupt',
      'irq_work_interrupt ret_from_intr retint_kernel',
      // Linux on ARM.
      'el1_irq el0_irq* el1h_64_irq el1h_64_fiq el0t_64_irq __irq_svc __irq_usr __fiq_svc',
      // Linux on s390 and MIPS.
      'ext_int_handler io_int_handler except_vec_vi_end ret_from_irq',
      // Windows.
      'KiInterruptDispatch* KiChainedDispatch KiDpcInterrupt KiApcInterrupt KiIpiInterrupt',
      'KiNmiInterrupt KiNmiInterruptStart KeUpdateSystemTimeAssist',
    ],
  ],
  [
    'exception',
    [
      'asm_exc_* page_fault async_page_fault general_protection invalid_op divide_error int3',
      'double_fault stack_segment error_code common_exception pgm_check_handler',
      'el1_sync el1_da el1_ia el1_dbg el1_undef el1h_64_sync el0_da el0_ia',
      '__dabt_svc __dabt_usr __pabt_svc __und_svc __und_svc_finish',
      'KiTrap0* KiTrap1* KiPageFault KiGeneralProtectionFault KiInvalidOpcodeFault',
      'KiDivideErrorFault KiDoubleFaultAbort KiBreakpointTrap KiDebugTrapOrFault KiMcheckAbort',
      'KiRaiseSecurityCheckFailure KiRaiseAssertion KiExceptionExit Kei386EoiHelper',
      'KiDispatchException KiExceptionDispatch CommonDispatchException KiUserExceptionDispatch*',
    ],
  ],
  [
    'system call',
    [
      'entry_SYSCALL* entry_SYSENTER* entry_INT80* asm_int80_emulation system_call_fastpath',
      'KiSystemService KiSystemServiceCopyEnd KiSystemServiceExit* KiSystemServicePostCall',
      'KiFastCallEntry',
    ],
  ],
  [
    'trap',
    [
      'el0_sync el0t_64_sync el0t_32_sync',
      // RISC-V has one way in for everything. The last name is a label inside it.
      'ret_from_exception handle_exception _new_vmalloc_restore_context_a0',
    ],
  ],
  ['callback', ['KiUserCallbackDispatch* KiUserApcDispatch*']],
];
const crossingNamed = classifier(ENTRIES.map(([kind, names]) => [kind, namePattern(names)]));
const SYSTEM_MODULE = /^(?:nt|ntoskrnl|ntkr\w+|ntdll\w*)$/i;

/** Entries that may have an outer part, each with the names that such a part has. */
const INNER_PARTS: [RegExp, RegExp][] = [
  [/^common_interrupt$/, /^(?:asm_common_interrupt|ret_from_intr)$/],
  [/^nmi$/, /^end_repeat_nmi$/],
  [/^el[01]_(?:da|ia|dbg|undef)$/, /^el[01]\w*_sync/],
  [/^(?:Ki|Common)(?:DispatchException|ExceptionDispatch)$/, /^(?:K[ixz]|Kei386|CommonDisp)/],
  [/^KiNmiInterrupt$/, /^KiNmiInterruptStart$/],
  // KVM has a function of this name too.
  [/^handle_exception$/, /^_*(?:vmx|vcpu|kvm)_/],
];

/** Linux also moves to its interrupt stack by a plain call, to run softirqs or a handler. */
const CALLS_ACROSS = /softirq|_on_(?:irq_)?stack$|^netif_rx|^_*local_bh_enable/;
/** A handler's first few calls are made before the move to the interrupt stack. */
const MOST_BEFORE_MOVE = 3;

/** Interrupt handlers of 32-bit ARM, which may print `Exception stack` with no row for the entry. */
const INTERRUPT_HANDLER = /handle_irq$|_do_IRQ$|^call_with_stack$/;

/** `</IRQ>`, `<EOI>`, `</NMI>`, or the crash utility's `--- <IRQ stack> ---`. */
const INTERRUPT_STACK_END = /<\/(?:IRQ|NMI)|<EOI|<(?:IRQ|NMI\b.*) stack>/;
/** `</#DF>`, `<<EOE>>`, `</SOFTIRQ>` or `--- <DOUBLEFAULT exception stack> ---`. */
const OTHER_STACK_END = /<\/(?!TASK)|<EOE| stack>/;
/** `--- interrupt: 900` and `--- Exception: c01`. The low bits of the number are flags. */
const POWERPC_VECTOR = /^-+ (?:interrupt|exception): ([0-9a-f]+)[0-9a-f]\b/i;
const VECTORS: [Crossing, string[]][] = [
  ['interrupt', ['50', '90', 'a0', 'f0']],
  ['exception', ['30', '38', '40', '48', '60', '70', '80']],
  ['system call', ['c0', '300']],
];

export function isCrossing(link: Link | null): link is Crossing {
  return link !== null && !['call', 'inline', 'gap', 'mixed', 'unknown'].includes(link);
}

/** The crossing that leads to `newer`, if it is where the processor or the kernel comes in. */
export function entryOf(newer: CallSite, older?: CallSite): Crossing | null {
  const name = newer.symbol ?? '';
  if (newer.module !== null && !SYSTEM_MODULE.test(newer.module)) return null;
  const crossing = crossingNamed(name);
  if (!crossing) return null;
  const isInner = ([inner, outer]: RegExp[]): boolean =>
    Boolean(inner?.test(name) && outer?.test(older?.symbol ?? ''));
  return INNER_PARTS.some(isInner) ? null : crossing;
}

export function vectorOf({ mark }: Boundary): Crossing | null {
  const vector = POWERPC_VECTOR.exec(mark)?.[1];
  if (!vector) return null;
  return VECTORS.find(([, vectors]) => vectors.includes(vector))?.[0] ?? 'trap';
}

/** Windows keeps the upper half of the address space for the kernel. */
function isInKernel({ frame }: Level): boolean | null {
  const digit = frame?.frameAddress?.[2];
  return digit && !/^0x0+$/.test(frame.frameAddress ?? '') ? digit >= '8' : null;
}

/** Without symbols, WinDbg's `TrapFrame` note or the frames' addresses still show a way in. */
export function unnamedEntry(newer: Level, older: Level): Crossing | null {
  const isOutermost = newer.frame?.trapFrame && !older.frame?.trapFrame && !entryOf(older.site);
  const leavesKernel = isInKernel(newer) && isInKernel(older) === false && older.sure;
  return newer.sure && (isOutermost || leavesKernel) ? 'trap' : null;
}

/** `older` is the levels from the marks down. Where a row is in doubt, its name is no evidence. */
export function crossingAt(newer: Level, marks: Boundary[], older: Level[]): Crossing | null {
  const [next] = older;
  const printed = (pattern: RegExp): boolean => marks.some(({ mark }) => pattern.test(mark));
  const named =
    marks.map(vectorOf).find(Boolean) ?? (newer.sure && entryOf(newer.site, next?.site));
  if (named) return named;

  const stackEnd = printed(INTERRUPT_STACK_END)
    ? 'interrupt'
    : printed(OTHER_STACK_END) && 'switch';
  if (marks.some(({ site }) => site)) return stackEnd === 'interrupt' ? stackEnd : 'trap';
  if (!stackEnd && !printed(/^Exception stack/)) return null;
  if (!newer.sure) return 'switch';

  const entersLater = older
    .slice(0, MOST_BEFORE_MOVE)
    .some(({ site }) => entryOf(site) === 'interrupt' || (!stackEnd && entryOf(site)));
  const isCall = [newer, next].some((level) => CALLS_ACROSS.test(level?.site.symbol ?? ''));
  if (entersLater || (stackEnd && isCall)) return null;
  return stackEnd || (INTERRUPT_HANDLER.test(newer.site.symbol ?? '') ? 'interrupt' : 'trap');
}

/** A handler's caller is its entry. Where that row is only a guess, the next sure one is not it. */
export function guessedEntry(newer: Level, older: Level, guesses: CallSite[]): Crossing | null {
  const handles = ({ site }: Level): boolean =>
    ['handler', 'trap'].includes(machineryOf(site) ?? '') || entryOf(site) !== null;
  if (!handles(newer) || handles(older)) return null;
  return guesses.map((guess) => entryOf(guess)).find(Boolean) ?? null;
}
