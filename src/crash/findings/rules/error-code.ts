import { hex, valueOf } from '../../base/numbers.ts';
import type { Incident } from '../../base/types.ts';
import { showCode } from '../commands/index.ts';
import { lookUp, type Evidence, type Rule } from '../evidence/index.ts';
import { isCanonical } from '../tables/addresses.ts';
import {
  arm64Syndrome,
  armFaultStatus,
  powerpcStatus,
  riscvCause,
  x86PageFault,
  type Decoded,
} from '../tables/processor-faults.ts';

const PAGE_FAULT = /unable to handle|NULL pointer dereference|\bOops: [0-9a-f]{4}\b/i;

/** Traps whose number stands where a page fault's error code does, but holds no page-fault bits. */
const OTHER_TRAPS: [RegExp, string][] = [
  [
    /general protection/i,
    'A general protection fault means that the processor refused an instruction or its address outright, so this is not a page fault.',
  ],
  [/invalid.op/i, 'The processor met an invalid instruction, such as the one that `BUG()` plants.'],
  [/undefined instruction/i, 'The processor met an instruction that it would not run.'],
  [/divide.error/i, 'An integer division had a divisor of zero, or a result too large to fit.'],
  [/double fault/i, 'The processor faulted while starting to handle another fault.'],
  [/stack guard page/i, 'Code touched the unmapped page beside a kernel stack.'],
];

type Decoder = [name: string, code: bigint | null, decode: (code: bigint) => Decoded | null];

export const errorCode: Rule = (evidence) => {
  const { incident, access, architecture } = evidence;
  if (incident?.kind !== 'oops') return null;
  const trap = lookUp(OTHER_TRAPS, incident.headline);
  if (trap) {
    const address = architecture === 'x64' ? (access?.address ?? 0n) : 0n;
    // Only the kernel knows whether it uses five-level paging.
    const working = isCanonical(address, incident.headline.includes('non-canonical') ? 48 : 57)
      ? []
      : [`\`${hex(address)}\` is non-canonical: its top bits are neither all 0 nor all 1`];
    return { kind: 'error-code', statement: trap, working, next: showCode(evidence) };
  }
  const [name, code = null, decode] = decoderFor(evidence, incident) ?? [];
  const decoded = code === null ? null : decode?.(code);
  if (code === null || !decoded) return null;
  return {
    kind: 'error-code',
    statement: `The ${name}, \`${hex(code)}\`, means ${decoded.meaning}.`,
    working: decoded.working,
    next: showCode(evidence),
  };
};

function decoderFor({ architecture }: Evidence, incident: Incident): Decoder | null {
  const code = valueOf(incident.errorCode);
  switch (architecture) {
    case 'x86':
    case 'x64':
      return PAGE_FAULT.test(incident.headline) ? ['error code', code, x86PageFault] : null;
    case 'arm64':
      return ['exception syndrome (ESR)', code, arm64Syndrome];
    case 'arm':
      return ['fault status (FSR)', code, armFaultStatus];
    case 'riscv':
      return ['cause register', code ?? valueOf(incident.registers.cause), riscvCause];
    case 'powerpc':
      // After any other trap the register still holds an older fault's status.
      return incident.address && incident.access !== 'execute'
        ? ['fault status (DSISR)', valueOf(incident.registers.dsisr) ?? code, powerpcStatus]
        : null;
    default:
      return null;
  }
}
