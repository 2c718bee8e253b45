/** The system's own functions that only report, trap, lock or wait: never the place to look first. */
import { classifier, namePattern } from './patterns.ts';
import type { CallSite } from './types.ts';

export type Machinery =
  /** Checks for trouble that arose elsewhere, prints it, or stops the machine. */
  | 'report'
  /** Where the processor jumps when an instruction faults. */
  | 'trap'
  /** Deals with a fault, a timer tick or a watchdog's interrupt, on top of the code that it stopped. */
  | 'handler'
  /** Takes or releases a lock, or is lockdep watching that. */
  | 'lock'
  /** Gives up the processor. */
  | 'wait'
  /** Allocates, frees, copies or fills memory for its caller. */
  | 'memory';

/** Rows for `namePattern`. Names are written without leading underscores. */
type Names = Partial<Record<Machinery, string[]>>;

const LINUX: Names = {
  trap: [
    'page_fault async_page_fault general_protection invalid_op divide_error',
    'asm_exc_page_fault asm_exc_general_protection asm_exc_invalid_op asm_exc_divide_error',
  ],
  report: [
    // Printing and stopping.
    'dump_stack* dump_backtrace* dump_trace show_stack* show_trace* show_regs* unwind_backtrace',
    'walk_stackframe stack_trace_save* save_stack* arch_stack_walk sched_show_task dump_cpu_task',
    'printk vprintk* die die_* arm64_notify_die oops_enter oops_begin oops_end page_fault_oops no_context',
    'kernelmode_fixup_or_oops bad_area* bad_page_fault do_kernel_fault',
    'panic vpanic nmi_panic check_panic_on_warn crash_kexec machine_kexec stack_chk_fail',
    'panic_bad_stack handle_bad_stack printk_deferred skb_panic skb_over_panic skb_under_panic',
    'warn warn_slowpath* warn_printk report_bug handle_bug bug_handler',
    // Checks in the core.
    'might_sleep might_resched might_fault cant_sleep cant_migrate schedule_bug schedule_debug',
    'check_preemption_disabled debug_smp_processor_id this_cpu_preempt_check',
    'refcount_* list_add list_del list_del_entry list_add_valid* list_del_entry_valid*',
    'fortify_panic fortify_report usercopy_abort usercopy_warn check_heap_object check_object_size',
    'debug_print_object debug_object_* debug_check_no_* bad_page print_bad_pte',
    'report_bad_irq note_interrupt',
    'virt_addr_valid ref_tracker_* sysfs_warn_dup *_is_static_object stack_trace_consume_entry',
    'slab_err slab_bug object_err print_trailer check_bytes_and_report check_object check_slab',
    'alloc_debug_processing free_debug_processing',
    // The sanitizers.
    'kasan_* asan_* hwasan_* print_report print_address_description check_memory_region*',
    'check_region_inline instrument_* poison_slab_object end_report ubsan_* handle_overflow',
    'sanitizer_cov_* write_comp_data check_kcov_mode qlist_free_all qlink_free quarantine_*',
    'kfence_* kmsan_* msan_* kcsan_* tsan_* kmemleak_* create_object',
    // Running out of memory.
    'dump_header oom_kill_process out_of_memory pagefault_out_of_memory warn_alloc*',
    'mem_cgroup_out_of_memory mem_cgroup_oom*',
    // Watchdogs and lockdep's messages.
    'watchdog_timer_fn watchdog_overflow_callback watchdog_hardlockup_check check_hung_*',
    'nmi_cpu_backtrace* nmi_trigger_cpumask_backtrace *trigger_all_cpu_backtrace',
    'arch_trigger_cpumask_backtrace rcu_dump_cpu_stacks print_cpu_stall print_other_cpu_stall',
    'rcu_print_detail_task_stall* rcu_print_task_stall debug_lockdep_rcu_enabled rcu_is_watching',
    'check_cpu_stall rcu_check_gp_kthread_starvation lockdep_rcu_suspicious',
    'print_circular_bug* print_deadlock_bug print_usage_bug print_unlock_imbalance_bug',
    'print_irq_inversion_bug print_bad_irq_dependency print_lock_invalid_wait_context',
    // Rust.
    'rust_begin_unwind rust_helper_BUG rust_panic',
  ],
  handler: [
    // Faults.
    'exc_* asm_exc_* do_page_fault do_async_page_fault do_user_addr_fault do_kern_addr_fault',
    'handle_page_fault do_trap do_error_trap do_invalid_op handle_invalid_op do_general_protection',
    'do_divide_error error_code error_entry error_exit fixup_exception search_*_extables',
    'arm64_serror_panic do_serror el1_error el1h_64_error*',
    'do_mem_abort do_translation_fault do_bad_area do_DataAbort dabt_svc el1_abort el1_da el1_dbg',
    'el1_sync* el1h_64_sync* do_debug_exception brk_handler call_break_hook',
    // Timer ticks.
    '*apic_timer_interrupt* hrtimer_interrupt hrtimer_run_queues run_hrtimer timer_interrupt',
    'tick_sched_timer tick_sched_handle tick_nohz_handler tick_nohz_highres_handler tick_periodic',
    'tick_handle_periodic update_process_times arch_timer_handler_* riscv_timer_interrupt',
    'rcu_sched_clock_irq rcu_check_callbacks rcu_pending',
    // Ways into an interrupt.
    'handle_percpu_devid_irq generic_handle_domain_irq handle_domain_irq generic_handle_irq',
    'asm_call_*_on_stack retint_kernel ret_from_intr irqentry_* irq_exit irq_exit_rcu',
    'gic_handle_irq call_on_irq_stack do_interrupt_handler el1_interrupt el1_irq el1h_64_irq* irq_svc',
    'do_handle_IPI handle_IPI ipi_handler handle_percpu_devid_fasteoi_ipi',
    // Non-maskable interrupts.
    'nmi do_nmi default_do_nmi nmi_handle end_repeat_nmi perf_event_nmi_handler perf_event_overflow',
    'intel_pmu_handle_irq x86_pmu_handle_irq amd_pmu_handle_irq handle_pmi_common',
    'crash_nmi_callback',
  ],
  lock: [
    'check_noncircular check_prev_add check_prevs_add check_deadlock check_irq_usage valid_state',
    'validate_chain mark_lock* mark_usage mark_held_locks lock_acquire* lock_release lock_sync',
    'lockdep_* touch_*_lockdep_map register_lock_class check_wait_context trace_hardirqs_*',
    'mutex_* rt_mutex_* ww_mutex_* rwsem_* call_rwsem_* percpu_rwsem_wait osq_lock lock_sock*',
    'down down_common down_interruptible down_killable down_timeout down_read* down_write*',
    'up_read up_write percpu_down_read percpu_down_write',
    'spin_lock* spin_unlock* spin_trylock* read_lock* write_lock* raw_spin_* raw_read_* raw_write_*',
    'do_raw_* rt_spin_* rt_read_* rt_write_* *queued_spin_lock* queued_*_lock_slowpath',
    'lock_is_held* look_up_lock_class check_usage* hlock_class down_trylock ldsem_down_*',
    'spin_bug spin_dump rwlock_bug *atomic_dec_and_lock* preempt_count_add preempt_count_sub',
  ],
  wait: [
    'schedule schedule_timeout* schedule_hrtimeout* schedule_preempt_disabled schedule_rtlock',
    'io_schedule* preempt_schedule* cond_resched context_switch switch_to* finish_task_switch',
    'wait_for_completion* wait_for_common* do_wait_for_common wait_woken',
    'folio_wait_bit* wait_on_page_bit* prepare_to_wait* finish_wait',
    'schedule_loop *_wait_bit_killable bit_wait* wait_on_bit* out_of_line_wait_on_bit* msleep* usleep_range*',
  ],
  memory: [
    'kmalloc* kzalloc* kcalloc* krealloc* do_krealloc do_kmalloc* kvmalloc* kvzalloc* kvrealloc*',
    'kmem_cache_alloc* kmem_cache_zalloc kmem_cache_free* slab_alloc* slab_free*',
    'slab_post_alloc_hook slab_pre_alloc_hook allocate_slab new_slab alloc_slab_page',
    'kfree kfree_sensitive kvfree vfree vmalloc* vzalloc* kmemdup* kstrdup* kstrndup kvasprintf*',
    'kasprintf pcpu_alloc* alloc_percpu* alloc_pages* alloc_frozen_pages* get_free_pages*',
    'folio_alloc* vma_alloc_folio* get_page_from_freelist post_alloc_hook prep_new_page',
    'try_charge* charge_memcg mem_cgroup_charge mem_cgroup_try_charge* should_fail*',
    'memcpy* memmove memset* memcmp strlen strnlen strcmp strncmp strcpy strncpy strscpy',
    'strstr strnstr strchr strcat memchr x86_indirect_thunk_*',
    'copy_to_user copy_from_user copy_to_iter copy_from_iter copyout copyin copy_user_*',
    'rep_movs_alternative arch_copy_*_user pi_mem* pi_str* memdup_user* free_large_kmalloc',
    'cache_alloc* alloc_skb',
  ],
};

/** File systems' own reporting and waiting functions, which may be in a module. */
const FILE_SYSTEMS: Names = {
  report: [
    'spl_panic spl_dumpstack spl_assert spl_debug_* vcmn_err cmn_err zfs_panic_recover',
    'assfail asswarn xfs_error_report xfs_corruption_error xfs_stack_trace',
    'reiserfs_panic assertfail btrfs_assertfail btrfs_abort_transaction btrfs_panic btrfs_handle_fs_error',
  ],
  wait: ['cv_wait_common cv_wait cv_wait_* cv_timedwait*'],
};

/** The kernel's inline helpers, of which the compiler may leave a copy in any module. */
const INLINES: Names = {
  report: [
    'refcount_add refcount_inc refcount_dec refcount_sub_and_test refcount_dec_and_test',
    'list_add list_del list_del_entry',
  ],
  memory: ['kmalloc kzalloc kcalloc kmalloc_array'],
};

const WINDOWS: Names = {
  trap: [
    'KiTrap0* KiTrap1* KiPageFault KiGeneralProtectionFault KiInvalidOpcodeFault',
    'KiDivideErrorFault KiDoubleFaultAbort KiBreakpointTrap KiRaiseSecurityCheckFailure',
  ],
  report: [
    'KeBugCheck* KiBugCheck* DbgBreakPoint* RtlpBreakWithStatus* RtlAssert assert wassert',
    'MiSystemFault KiFastFailDispatch RtlFailFast* report_gsfailure report_rangecheckfailure',
    'PspUnhandledExceptionInSystemThread KiFatalExceptionHandler KiFatalFilter',
    'RtlpHeapHandleError RtlpHpHeapHandleError RtlpLogHeapFailure RtlReportCriticalFailure',
    'ViErrorFinishReport CarReportRuleViolation* FxVerifierBugCheck* FxVerifierDbgBreakPoint',
    'FxVerifierNullBugCheck Mx::MxBugCheckEx HalBugCheckSystem WheaReportHwError',
    'PspCatchCriticalBreak PopIrpWatchdog* Vf* Verifier*',
  ],
  handler: [
    'MmAccessFault KiDispatchException KiExceptionDispatch KiDispatchTrapException',
    'CommonDispatchException RtlDispatchException RtlpExecuteHandlerForException C_specific_handler',
    'KiUserExceptionDispatch* KiSystemServiceHandler KiInterruptDispatch* KiInterruptSubDispatch*',
    'KiCallInterruptServiceRoutine KeClockInterruptNotify KeAccumulateTicks KiUpdateRunTime',
    'KiUpdateTime KeUpdateRunTime KeUpdateSystemTime HalpTimerClock* KiNmiInterrupt* KxNmiInterrupt',
    'KiPreprocessFault KiOpDecode KiOpFetchBytes',
  ],
  lock: [
    'KeAcquire* KeRelease*SpinLock* KxWaitFor* KxAcquire* KfAcquireSpinLock KiAcquire*',
    'ExAcquire* ExfAcquire* ExpAcquire* ExpWaitFor*',
  ],
  wait: ['KiSwapContext KiSwapThread KiCommitThreadWait KeWaitFor* KeDelayExecutionThread'],
  memory: ['ExAllocatePool* ExFreePool* ExAllocateHeapPool ExFreeHeapPool memcpy memmove memset'],
};

/** `core::panicking::panic_fmt`, and the same inside a mangled `_RNvNtCs1a_4core9panicking9panic_fmt`. */
const RUST_PANIC = [
  /^<?core::(?:panicking::|(?:option|result)::\w+_failed|\S*_fail\b|cell::panic_)/,
  /^_(?:R|ZN)\w*?4core(?:9panicking|6(?:option|result)\d+\w+_failed|\w+_fail(?![a-z])|4cell\d+panic_)/,
  /^(?:_R\w+17|__rustc::)rust_begin_unwind/,
];

function matcher(...tables: Names[]): (name: string) => Machinery | null {
  const entries = tables.flatMap(Object.entries<string[]>);
  return classifier(entries.map(([kind, rows]) => [kind as Machinery, namePattern(rows)]));
}

const inKernel = matcher(LINUX, FILE_SYSTEMS, WINDOWS);
const inFileSystem = matcher(FILE_SYSTEMS);
const inModule = matcher(INLINES);
const inWindows = matcher(WINDOWS);

const FILE_SYSTEM_MODULE = /^(?:spl|zfs|xfs|btrfs)$/;
const WINDOWS_MODULE =
  /^(?:nt|ntoskrnl|ntkr\w+|hal|ntdll|wdf01000|kernelbase|verifier(?:ext)?|ucrtbased?|msvcr\w+)$/i;

/** Whether a place is in Windows itself, and not in a driver. */
export function isSystem({ module }: Pick<CallSite, 'module'>): boolean {
  return WINDOWS_MODULE.test(module ?? '');
}

/** Underscores or powerpc's dot in front, and the compiler's `.isra.0` or `.cold` behind. */
const DECORATION = /^\.?_*|[.$].*/g;
const LONGEST_NAME = 300;

/** What the function is there for, or null if it does work of its own, as a driver's do. */
export function machineryOf(site: Pick<CallSite, 'symbol' | 'module'>): Machinery | null {
  const { symbol, module } = site;
  if (!symbol || symbol.length > LONGEST_NAME) return null;
  if (RUST_PANIC.some((pattern) => pattern.test(symbol))) return 'report';
  const name = symbol.replace(DECORATION, '');
  if (module === null) return inKernel(name);
  if (isSystem(site)) return inWindows(name);
  return FILE_SYSTEM_MODULE.test(module) ? inFileSystem(name) : inModule(name);
}
