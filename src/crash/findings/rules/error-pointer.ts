import { leadUnless, type Proof } from '../../base/finding.ts';
import { hex, term } from '../../base/numbers.ts';
import { showCode } from '../commands/index.ts';
import type { Access } from '../evidence/access.ts';
import { applicable, type Evidence, type Rule } from '../evidence/index.ts';
import type { Register } from '../evidence/operand.ts';
import { LARGEST_FIELD_OFFSET, NEAR_NULL } from '../tables/addresses.ts';

/** Linux's common error numbers. EPERM is left out, as -1 has too many other meanings. */
const ERRORS: Record<number, string> = {
  2: 'ENOENT',
  4: 'EINTR',
  5: 'EIO',
  6: 'ENXIO',
  7: 'E2BIG',
  9: 'EBADF',
  11: 'EAGAIN',
  12: 'ENOMEM',
  13: 'EACCES',
  14: 'EFAULT',
  16: 'EBUSY',
  17: 'EEXIST',
  19: 'ENODEV',
  20: 'ENOTDIR',
  21: 'EISDIR',
  22: 'EINVAL',
  28: 'ENOSPC',
  30: 'EROFS',
  34: 'ERANGE',
  512: 'ERESTARTSYS',
  517: 'EPROBE_DEFER',
  524: 'ENOTSUPP',
};
/** Error numbers that hold on every processor but MIPS. */
const GENERIC_ERRORS: Record<number, string> = {
  38: 'ENOSYS',
  61: 'ENODATA',
  74: 'EBADMSG',
  75: 'EOVERFLOW',
  95: 'EOPNOTSUPP',
  110: 'ETIMEDOUT',
  117: 'EUCLEAN',
};

function errorIn(value: bigint, { bits, architecture }: Evidence): string | undefined {
  const number = Number(-BigInt.asIntN(bits, value));
  return ERRORS[number] ?? (architecture === 'mips' ? undefined : GENERIC_ERRORS[number]);
}

/** The error that the instruction used, or that an address just below null may have come from. */
export const errorPointer: Rule = (evidence) => {
  const { access, bits, platform } = evidence;
  if (platform !== 'linux' || !access || access.address === null) return null;
  const { operand, address, registers } = access;
  // An aligned value is explained as well by null and `container_of`.
  const isError = ({ value }: Register): boolean =>
    errorIn(value, evidence) !== undefined && value % BigInt(bits / 8) !== 0n;
  if (!operand && BigInt.asIntN(bits, address) >= 0n) return null;
  const found = operand
    ? [operand.base ?? []].flat().find(isError)
    : [
        ...registers.filter(({ value }) => value === address),
        ...belowAddress(evidence, access, address),
        { name: '', value: address },
      ].find(isError);
  if (!found) return null;
  const isSettled = operand !== null || (found.name !== '' && found.value === address);
  return { ...proofOf(evidence, found, address), ...leadUnless(isSettled) };
};

/** An error code in a register as a second reading of an address near null. It is only ever a lead. */
export const errorInRegister: Rule = (evidence) => {
  const { access, platform } = evidence;
  if (platform !== 'linux' || !access || access.operand || access.address === null) return null;
  const { address } = access;
  // An address that is a multiple of 4 is most likely a field of null, so needs no second reading.
  if (address >= NEAR_NULL || address % 4n === 0n) return null;
  const [found] = belowAddress(evidence, access, address);
  if (!found) return null;
  return { ...proofOf(evidence, found, address), lead: true };
};

/** The registers whose error, plus the offset of a field, gives the address. */
function belowAddress(evidence: Evidence, { registers }: Access, address: bigint): Register[] {
  return registers.filter(({ name, value }) => {
    const offset = BigInt.asIntN(evidence.bits, address - value);
    const isField = offset > 0n && offset < LARGEST_FIELD_OFFSET && offset % 4n === 0n;
    // On arm64, `x18` often keeps a small negative number from some earlier call.
    return isField && name !== 'x18' && errorIn(value, evidence) !== undefined;
  });
}

function proofOf(evidence: Evidence, { name, value }: Register, address: bigint): Proof {
  const error = BigInt.asIntN(evidence.bits, value);
  const offset = BigInt.asIntN(evidence.bits, address - value);
  const subject = name ? `Register \`${name}\` holds` : 'The bad address is';
  return {
    kind: 'error-pointer',
    statement: `${subject} ${error}, which is how Linux returns the error \`${errorIn(value, evidence)}\` in place of a pointer.`,
    working: applicable(
      `\`${hex(value)}\` is ${error} as a signed number`,
      !name && 'Another error code plus the offset of a field could give the same address',
      offset !== 0n && `\`${error} ${term(offset)}\` gives the bad address, \`${hex(address)}\``,
    ),
    next: showCode(evidence),
  };
}
