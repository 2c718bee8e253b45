/** The common Windows stop codes. */
import type { Incident } from '../../base/types.ts';
import type { Argument } from './stop-roles.ts';

export interface StopCode {
  name: string;
  /** Completes "means that …". */
  meaning: string;
  arguments: Argument[];
  /** What each value of the `operation` argument means. That differs from code to code. */
  operations?: Record<number, Incident['access']>;
  /** The operation, where the code itself implies one. */
  operation?: Incident['access'];
  /** A watchdog or a periodic check raises it, so its own stack says nothing of the cause. */
  noticed?: true;
}

function stop(name: string, meaning: string, ...roles: Argument[]): StopCode {
  return { name, meaning, arguments: roles };
}

function noticed(name: string, meaning: string, ...roles: Argument[]): StopCode {
  return { ...stop(name, meaning, ...roles), noticed: true };
}

function atIrql(name: string, meaning: string, more: StopCode['operations'] = {}): StopCode {
  const operations = { ...READ_WRITE, ...more };
  return { ...stop(name, meaning, 'address', 'irql', 'operation', 'instruction'), operations };
}

function pageFault(name: string, meaning: string, more: StopCode['operations'] = {}): StopCode {
  const operations = { ...READ_WRITE, ...more };
  return { ...stop(name, meaning, 'address', 'operation', 'instruction'), operations };
}

const READ_WRITE = { 0: 'read', 1: 'write' } as const;
const TOO_HIGH =
  'used an invalid or paged-out address when no page fault is allowed, as at a raised interrupt level (IRQL)';
const UNHANDLED = 'raised an exception that nothing handled';
const PAGE_ENTRY = { is: 'the contents of its page table entry' };
const SOURCE_PLACE = { is: 'a source file number, and a line in the low 16 bits' };

export const STOP_CODES: Record<number, StopCode> = {
  0x1: stop(
    'APC_INDEX_MISMATCH',
    "a thread's APC state was left changed, most often by disabling and enabling APCs unequally",
  ),
  0xa: atIrql('IRQL_NOT_LESS_OR_EQUAL', `kernel code ${TOO_HIGH}`, { 8: 'execute' }),
  0x18: stop(
    'REFERENCE_BY_POINTER',
    "an object's reference count did not fit its state",
    'type',
    'object',
  ),
  0x19: stop(
    'BAD_POOL_HEADER',
    "the pool, which is the kernel's heap, found its own records damaged",
    'variant',
  ),
  0x1a: stop('MEMORY_MANAGEMENT', 'the memory manager met a severe error', 'variant'),
  0x1e: {
    ...stop('KMODE_EXCEPTION_NOT_HANDLED', `kernel code ${UNHANDLED}`, 'exception', 'instruction'),
    operations: { ...READ_WRITE, 8: 'execute' },
  },
  0x24: stop(
    'NTFS_FILE_SYSTEM',
    'the NTFS driver met an error that it could not survive',
    SOURCE_PLACE,
  ),
  0x35: stop(
    'NO_MORE_IRP_STACK_LOCATIONS',
    'an I/O request was passed down with no slot left for the next driver',
    'irp',
  ),
  0x3b: stop(
    'SYSTEM_SERVICE_EXCEPTION',
    `kernel code serving a system call ${UNHANDLED}`,
    'exception',
    'instruction',
    'context',
  ),
  0x44: stop(
    'MULTIPLE_IRP_COMPLETE_REQUESTS',
    'an I/O request was completed when it was already complete',
    'irp',
  ),
  0x4e: stop('PFN_LIST_CORRUPT', 'the list of physical pages was found damaged', 'variant'),
  0x50: pageFault(
    'PAGE_FAULT_IN_NONPAGED_AREA',
    'kernel code used an address that is invalid, or forbidden to it',
    { 2: 'write', 8: 'execute', 0x10: 'execute' },
  ),
  0x76: stop(
    'PROCESS_HAS_LOCKED_PAGES',
    'pages locked for I/O were never unlocked, or pages were unlocked that were not locked',
    'variant',
  ),
  0x77: stop('KERNEL_STACK_INPAGE_ERROR', 'a page of a kernel stack could not be read back intact'),
  0x7a: stop(
    'KERNEL_DATA_INPAGE_ERROR',
    'a page of kernel data could not be read back from storage',
    null,
    'status',
  ),
  0x7b: stop(
    'INACCESSIBLE_BOOT_DEVICE',
    'Windows could not reach its system volume while starting',
  ),
  0x7e: stop(
    'SYSTEM_THREAD_EXCEPTION_NOT_HANDLED',
    `a system thread ${UNHANDLED}`,
    'exception',
    'instruction',
    'record',
    'context',
  ),
  0x7f: stop(
    'UNEXPECTED_KERNEL_MODE_TRAP',
    'the processor raised a trap that the kernel cannot handle',
    { is: 'the number of the trap' },
  ),
  0x80: noticed(
    'NMI_HARDWARE_FAILURE',
    'a non-maskable interrupt (NMI) arrived, which Windows takes for a hardware failure',
  ),
  0x8e: stop(
    'KERNEL_MODE_EXCEPTION_NOT_HANDLED',
    `kernel code ${UNHANDLED}`,
    'exception',
    'instruction',
    'trap',
  ),
  0x9c: noticed('MACHINE_CHECK_EXCEPTION', 'the processor reported a fatal hardware error'),
  0x9f: noticed(
    'DRIVER_POWER_STATE_FAILURE',
    'a change of power state stalled or broke a rule',
    'variant',
  ),
  0xbe: {
    ...stop(
      'ATTEMPTED_WRITE_TO_READONLY_MEMORY',
      'kernel code tried to write to read-only memory',
      'address',
      PAGE_ENTRY,
    ),
    operation: 'write',
  },
  0xc1: stop(
    'SPECIAL_POOL_DETECTED_MEMORY_CORRUPTION',
    'the checks on a guarded allocation failed',
    null,
    null,
    null,
    'variant',
  ),
  0xc2: stop(
    'BAD_POOL_CALLER',
    "a request to the pool, which is the kernel's heap, was invalid",
    'variant',
  ),
  0xc4: stop(
    'DRIVER_VERIFIER_DETECTED_VIOLATION',
    'Driver Verifier saw a driver break a rule',
    'variant',
  ),
  0xc5: atIrql(
    'DRIVER_CORRUPTED_EXPOOL',
    `the kernel ${TOO_HIGH}, and Windows suspects a damaged pool`,
  ),
  0xc9: stop(
    'DRIVER_VERIFIER_IOMANAGER_VIOLATION',
    'Driver Verifier saw a driver break a rule of I/O',
    'variant',
  ),
  0xca: stop(
    'PNP_DETECTED_FATAL_ERROR',
    'Plug and Play met an error that it could not survive',
    'variant',
  ),
  0xcc: pageFault(
    'PAGE_FAULT_IN_FREED_SPECIAL_POOL',
    'kernel code used a guarded allocation after it was freed',
  ),
  0xce: pageFault(
    'DRIVER_UNLOADED_WITHOUT_CANCELLING_PENDING_OPERATIONS',
    'a driver was unloaded while work of its own was still pending',
  ),
  0xd1: atIrql('DRIVER_IRQL_NOT_LESS_OR_EQUAL', `a driver ${TOO_HIGH}`, {
    2: 'execute',
    8: 'execute',
  }),
  0xd5: pageFault(
    'DRIVER_PAGE_FAULT_IN_FREED_SPECIAL_POOL',
    'a driver used a guarded allocation after it was freed',
  ),
  0xd6: pageFault(
    'DRIVER_PAGE_FAULT_BEYOND_END_OF_ALLOCATION',
    'a driver went past the end of a guarded allocation',
  ),
  0xe2: noticed(
    'MANUALLY_INITIATED_CRASH',
    'someone asked for this crash, from the keyboard or a debugger',
  ),
  0xe3: stop(
    'RESOURCE_NOT_OWNED',
    'a thread released a lock that it did not hold',
    'lock',
    'thread',
  ),
  0xea: stop('THREAD_STUCK_IN_DEVICE_DRIVER', 'a thread spun in a driver for too long', 'thread'),
  0xef: stop(
    'CRITICAL_PROCESS_DIED',
    'a process or thread that Windows cannot run without has ended',
  ),
  0xf4: stop(
    'CRITICAL_OBJECT_TERMINATION',
    'a process or thread that Windows cannot run without has ended',
  ),
  0xf7: stop(
    'DRIVER_OVERRAN_STACK_BUFFER',
    'the guard value in a stack frame was found changed',
    { is: 'the value found' },
    { is: 'the value expected' },
  ),
  0xfc: {
    ...stop(
      'ATTEMPTED_EXECUTE_OF_NOEXECUTE_MEMORY',
      'the processor was sent to run memory that may not be executed',
      'address',
      PAGE_ENTRY,
    ),
    operation: 'execute',
  },
  0x101: noticed(
    'CLOCK_WATCHDOG_TIMEOUT',
    'a processor did not answer a clock interrupt in time',
    { is: 'the time limit in ticks' },
    null,
    'processor',
    { is: "that processor's number" },
  ),
  0x109: noticed(
    'CRITICAL_STRUCTURE_CORRUPTION',
    'protected kernel code or data was found changed',
    null,
    null,
    null,
    { is: 'the kind of region' },
  ),
  0x10d: stop('WDF_VIOLATION', 'the driver framework saw a driver break a rule', 'variant'),
  0x116: noticed(
    'VIDEO_TDR_FAILURE',
    'the display driver timed out, and Windows could not recover from that',
    null,
    'driver',
  ),
  0x124: noticed(
    'WHEA_UNCORRECTABLE_ERROR',
    'a fatal hardware error was reported',
    { is: 'the kind of source' },
    'hardware',
  ),
  0x133: stop(
    'DPC_WATCHDOG_VIOLATION',
    'a processor stayed too long at a raised interrupt level (IRQL)',
    'variant',
  ),
  0x139: stop(
    'KERNEL_SECURITY_CHECK_FAILURE',
    'a safety check in kernel code failed',
    'variant',
    'trap',
    'record',
  ),
  0x13a: stop(
    'KERNEL_MODE_HEAP_CORRUPTION',
    "the kernel's heap found damage or misuse",
    'variant',
    'heap',
    { is: 'where it was found' },
  ),
  0x154: stop(
    'UNEXPECTED_STORE_EXCEPTION',
    "the kernel's memory store met an unexpected exception",
  ),
  0x19c: noticed('WIN32K_POWER_WATCHDOG_TIMEOUT', 'the display was not turned on in time', {
    is: 'the stage that stalled',
  }),
};
