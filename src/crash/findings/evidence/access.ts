/** The use of memory that failed: its address, and the registers that may have led there. */
import { least } from 'd3-array';
import { valueOf } from '../../base/numbers.ts';
import type { Crash, Incident } from '../../base/types.ts';
import { isCanonical, LARGEST_FIELD_OFFSET, NEAR_NULL } from '../tables/addresses.ts';
import { ACCESS_VIOLATION } from '../tables/exception-codes.ts';
import { argumentFor, exceptionCodeOf, stopOperation } from '../tables/stop-arguments.ts';
import { readOperand, type Operand, type Register } from './operand.ts';

export interface Access {
  /** Null where the processor refused the address without reporting it. */
  address: bigint | null;
  /** False where the address was only worked out from the instruction. */
  printed: boolean;
  operation: Incident['access'];
  /** The printed instruction's operand, if it works out to the address. */
  operand: Operand | null;
  /** The general registers, which are those that can hold a pointer to data. */
  registers: Register[];
}

const GENERAL_REGISTER = /^(?:[er](?:[abcd]x|[sd]i|[sb]p)|(?:[rxast]|gpr)\d\d?|[fsi]p)$/;
const PROTECTION_FAULT = /general protection|stack segment/i;
/** Linux's words for a well-formed address, which may have nothing to do with the fault. */
const ONLY_A_GUESS = /maybe for address/;
/** Aborts that the processor reports late, when its address register holds an older address. */
const IMPRECISE = /imprecise|asynchronous/i;
/** What Windows reports after a general protection fault, in place of the real address. */
export const UNREPORTED = 2n ** 64n - 1n;

export function accessOf(
  incident: Incident,
  { platform, architecture }: Crash,
  bits: number,
): Access | null {
  if (!['oops', 'bugcheck', 'exception', 'kasan'].includes(incident.kind)) return null;
  if (platform === 'linux' && IMPRECISE.test(incident.headline)) return null;
  const given = valueOf(incident.address) ?? argumentFor(incident, 'address');
  const refused =
    platform === 'windows'
      ? given === UNREPORTED && architecture !== 'x86'
      : PROTECTION_FAULT.test(incident.headline);
  const unreported =
    given === null || (platform === 'windows' ? refused : ONLY_A_GUESS.test(incident.headline));
  const printed = unreported ? null : BigInt.asUintN(bits, given);
  if (unreported && !refused && exceptionCodeOf(incident) !== ACCESS_VIOLATION) return null;

  // Any registers in a KASAN report are those of some interrupted code.
  const registers = incident.kind === 'kasan' ? {} : incident.registers;
  const found = readOperand(incident.fault?.instruction ?? '', registers, bits);
  const fits =
    found &&
    (printed === null
      ? stoppedAtFault(incident) &&
        (!refused || !isCanonical(found.address, platform === 'linux' ? 57 : 48))
      : found.address === printed);
  const operand = fits ? found : null;
  return {
    address: printed ?? operand?.address ?? null,
    printed: printed !== null,
    operation:
      printed !== null && printed === programCounter(incident)
        ? 'execute'
        : (stopOperation(incident) ?? incident.access),
    operand,
    registers: Object.entries(registers).flatMap(([name, text]) => {
      const value = GENERAL_REGISTER.test(name) ? valueOf(text) : null;
      return value === null ? [] : [{ name, value }];
    }),
  };
}

function programCounter({ registers, fault }: Incident): bigint | null {
  return valueOf(registers.rip ?? registers.eip ?? registers.pc ?? fault?.address);
}

/** Whether the registers are from the faulting instruction, and not from a later moment. */
function stoppedAtFault(incident: Incident): boolean {
  const at = programCounter(incident);
  const instruction = valueOf(incident.fault?.address);
  return at === null || instruction === null || at === instruction;
}

/** The register that holds the address, or lies closest below it. */
export function nearestRegister({ address, registers }: Access): Register | null {
  if (address === null) return null;
  // Counts and flags are small too, so near null only a close and sizeable value means anything.
  const reach = address < NEAR_NULL ? 0x40n : LARGEST_FIELD_OFFSET;
  const isNear = ({ value }: Register): boolean =>
    value >= 0x100n && value <= address && address - value < reach;
  return least(registers.filter(isNear), ({ value }) => Number(address - value)) ?? null;
}
