import { leadUnless, type Proof } from '../../base/finding.ts';
import { counted, hex, term } from '../../base/numbers.ts';
import { showCode } from '../commands/index.ts';
import { nearestRegister, type Access } from '../evidence/access.ts';
import { applicable, matchLine, type Evidence, type Rule } from '../evidence/index.ts';
import { LARGEST_FIELD_OFFSET, NEAR_NULL, unshadowed } from '../tables/addresses.ts';
import { errorInRegister } from './error-pointer.ts';

export const nullOffset: Rule = (evidence) => {
  const { access, bits, platform } = evidence;
  if (!access || access.address === null) return inFirstPage(evidence);
  const { address, operand, operation } = access;
  const offset = BigInt.asIntN(bits, address);
  if (offset >= NEAR_NULL || offset <= -LARGEST_FIELD_OFFSET)
    return shadowOfNull(evidence, address);
  // A large base that an index or a displacement cancels out is no null pointer.
  const base = BigInt.asIntN(bits, operand?.base?.value ?? 0n);
  if (base >= NEAR_NULL || base <= -LARGEST_FIELD_OFFSET) return null;

  const isBaseNull = operand?.base?.value === 0n;
  const proof = (statement: string, working: string[], isSettled = true): Proof => ({
    kind: 'null-offset',
    statement,
    working,
    next: showCode(evidence),
    ...leadUnless(isSettled),
  });
  if (offset === 0n) {
    return proof(
      operation === 'execute'
        ? 'The processor was sent to run address zero, as by a call through a null function pointer.'
        : 'The bad address is zero: a null pointer.',
      [],
    );
  }
  if (operation === 'execute') {
    return proof(
      `The processor was sent to run address \`${hex(address)}\`, as by a call through a function pointer that held a small number.`,
      [],
    );
  }
  if (offset > 0n) {
    return proof(
      `The bad address is null plus \`${hex(offset)}\`, as when code reaches a field or element through a null pointer.`,
      applicable(
        `\`${hex(address)} = 0 ${term(offset)}\`, which is ${counted(offset, 'byte')} past null`,
        mayBeNumber(access, offset) && 'A small number used as a pointer would also land here',
      ),
      isBaseNull || (offset < LARGEST_FIELD_OFFSET && !operand?.base && !errorInRegister(evidence)),
    );
  }
  // A member lies at a multiple of its size, so `container_of` cannot have led to -1.
  if (!isBaseNull && offset % 2n !== 0n) return null;
  const mayBeError = platform === 'linux' && !isBaseNull;
  const macro = platform === 'linux' ? 'container_of' : 'CONTAINING_RECORD';
  return proof(
    `The bad address is null minus \`${hex(-offset)}\`, as when \`${macro}\` steps back from a null pointer.`,
    applicable(
      `\`0 ${term(offset)}\` wraps round to \`${hex(address)}\``,
      mayBeError && 'A negative error code used as a pointer would also land here',
    ),
    isBaseNull,
  );
};

/** s390 prints only the page that an address lies in. */
function inFirstPage(evidence: Evidence): Proof | null {
  if (!matchLine(evidence, /^Failing address: 0{16}\b/)) return null;
  return {
    kind: 'null-offset',
    statement:
      'The bad address is in the first page of memory, as null or null plus a small offset is.',
    working: [],
    next: showCode(evidence),
  };
}

function mayBeNumber(access: Access, offset: bigint): boolean {
  if (access.operand) return access.operand.base?.value !== 0n;
  return offset % 2n === 1n || nearestRegister(access) !== null;
}

function shadowOfNull(evidence: Evidence, address: bigint): Proof | null {
  const shadow = unshadowed(address, evidence.architecture).find(({ first }) => first < NEAR_NULL);
  if (!shadow || evidence.platform !== 'linux') return null;
  const { offset, first } = shadow;
  return {
    kind: 'null-offset',
    statement: `The bad address is where the memory checker KASAN would look up null plus \`${hex(first)}\` to \`${hex(first + 7n)}\`, so the pointer being checked was near null.`,
    working: [
      `KASAN keeps one byte for every 8, at \`address / 8 + ${hex(offset)}\``,
      `\`(${hex(address)} - ${hex(offset)}) * 8 = ${hex(first)}\``,
    ],
    next: showCode(evidence),
  };
}
