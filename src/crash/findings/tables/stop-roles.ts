/** What a stop code's argument holds. Rules look arguments up by these names. */
export const ROLES = {
  address: 'the address used',
  irql: 'the IRQL',
  operation: 'the operation',
  instruction: 'the address of the instruction',
  exception: 'the exception code',
  status: 'the status of the failed read',
  record: 'the address of the exception record',
  context: 'the address of the saved registers',
  trap: 'the address of the trap frame',
  irp: 'the address of the I/O request (IRP)',
  thread: 'the address of the thread',
  process: 'the address of the process',
  object: 'the address of the object',
  type: "the address of the object's type",
  device: 'the address of the device object',
  lock: 'the address of the lock',
  heap: 'the address of the heap',
  block: 'the address of the block',
  processor: "the address of that processor's control block",
  driver: 'an address inside that driver',
  hardware: 'the address of the hardware error record',
  variant: 'the number of the check that failed',
};
export type Role = keyof typeof ROLES;
/** Null for an argument that is reserved, or whose meaning varies. */
export type Argument = Role | { is: string } | null;

const HIGHEST_IRQL = 31n;
const KERNEL_SPACE = { 32: 0x80000000n, 64: 0xffff800000000000n };
/** Above this lie small negative numbers, and on 64 bits the statuses with their sign extended. */
const KERNEL_END = { 32: 0xffff0000n, 64: 0xffffffff00000000n };

export function isKernelAddress(value: bigint, bits: 32 | 64): boolean {
  return value >= KERNEL_SPACE[bits] && value < KERNEL_END[bits];
}

/** An NTSTATUS that is more than a plain success, with or without its sign extended. */
function isStatus(value: bigint): boolean {
  return [0n, 0xffffffffn].includes(value >> 32n) && BigInt.asUintN(32, value) >= 0x40000000n;
}

/** Whether a value can have this role. Windows strays from its manual, and tools print false zeros. */
export function fits(role: Role, value: bigint, bits: 32 | 64): boolean {
  switch (role) {
    case 'address':
    case 'operation':
    case 'variant':
      return true;
    case 'irql':
      return value <= HIGHEST_IRQL;
    case 'exception':
    case 'status':
      return isStatus(value);
    case 'instruction':
      return value !== 0n;
    case 'driver':
      return isKernelAddress(value, bits);
    default:
      return isKernelAddress(value, bits) && value % 4n === 0n;
  }
}
