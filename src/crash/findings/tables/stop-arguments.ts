/** Gives a bugcheck's arguments their roles, and picks values out by them. */
import { bitsOf } from '../../base/hex.ts';
import { valueOf } from '../../base/numbers.ts';
import type { Incident } from '../../base/types.ts';
import { KMODE_EXCEPTION, MINIDUMP_BIT } from '../../windbg/bugcheck.ts';
import { ACCESS_VIOLATION } from './exception-codes.ts';
import { STOP_CODES, type StopCode } from './stop-codes.ts';
import { fits, isKernelAddress, type Argument, type Role } from './stop-roles.ts';
import { STOP_VARIANTS } from './stop-variants.ts';

const NONPAGED_FAULT = 0x50;
const CRITICAL_PROCESS = 0xef;
/** A fetch can fail part of the way through an instruction, and none on x86 is longer than this. */
const LONGEST_INSTRUCTION = 15n;

/** The code under which the table lists a stop. */
export function listedCode({ bugcheck }: Incident): number {
  return (bugcheck ?? 0) & ~MINIDUMP_BIT;
}

export function stopCodeOf(incident: Incident): StopCode | null {
  return STOP_CODES[listedCode(incident)] ?? null;
}

/** The width of the arguments. Their digits mislead: tools drop zeros, or extend a 32-bit sign. */
function argumentBits({ arguments: given }: Incident): 32 | 64 {
  const isNarrow = (value: bigint): boolean => [0n, 0xffffffffn].includes(value >> 32n);
  const isPadded = given.some(({ value }) => bitsOf(value) === 64 && value.startsWith('0x0'));
  return !isPadded && given.every(({ value }) => isNarrow(valueOf(value) ?? 0n)) ? 32 : 64;
}

function listedRoles(incident: Incident, values: bigint[]): Argument[] {
  const [first = 0n, second, third, fourth] = values;
  const code = listedCode(incident);
  const roles = stopCodeOf(incident)?.arguments ?? [];
  if (code === KMODE_EXCEPTION && lowHalf(first) === ACCESS_VIOLATION) {
    // Anything else in Arg3 shows that the last two are not the exception's parameters.
    return operationOf(incident, third) ? [...roles, 'operation', 'address'] : roles;
  }
  const isUserAddress = first < 2n ** BigInt(argumentBits(incident) - 1);
  if (code === NONPAGED_FAULT && fourth === 0xfn && isUserAddress) {
    return [...roles, { is: 'kernel code used a user-mode address at a moment when it may not' }];
  }
  if (code === CRITICAL_PROCESS && second === 0n) return ['process', { is: 'it was a process' }];
  if (code === CRITICAL_PROCESS && second === 1n) return ['object', { is: 'it was a thread' }];
  const [says, ...others] = STOP_VARIANTS[code]?.[Number(first)] ?? [];
  return says ? [{ is: says }, ...others] : roles;
}

const knownRoles = new WeakMap<Incident, Argument[]>();

/** Rules ask dozens of times for each crash, so the answer is kept. */
export function rolesOf(incident: Incident): Argument[] {
  const roles = knownRoles.get(incident) ?? fittingRoles(incident);
  knownRoles.set(incident, roles);
  return roles;
}

/** An argument whose value cannot be what the table says gets no role. */
function fittingRoles(incident: Incident): Argument[] {
  if (incident.bugcheck === null) return [];
  const values = incident.arguments.map(({ value }) => valueOf(value) ?? 0n);
  // The event log has zeros here when it knows only the code.
  if (values.every((value) => value === 0n)) return [];
  const roles = listedRoles(incident, values);
  const bits = argumentBits(incident);
  const [address, instruction] = [roles.indexOf('address'), roles.indexOf('instruction')];
  return roles.map((role, at) => {
    const value = values[at];
    if (value === undefined) return null;
    if (role === 'operation') {
      const operation = operationOf(incident, value);
      const isFetch = isFetchOf(values[address], values[instruction]);
      const isAtOdds = operation === 'execute' && values[instruction] && !isFetch;
      return operation && !isAtOdds ? role : null;
    }
    return typeof role !== 'string' || fits(role, BigInt.asUintN(bits, value), bits) ? role : null;
  });
}

function operationOf(incident: Incident, value: bigint | null | undefined): Incident['access'] {
  return stopCodeOf(incident)?.operations?.[Number(value ?? NaN)] ?? null;
}

function isFetchOf(address: bigint | undefined, instruction: bigint | undefined): boolean {
  if (address === undefined || instruction === undefined) return false;
  return address >= instruction && address - instruction < LONGEST_INSTRUCTION;
}

export function argumentFor(incident: Incident, role: Role): bigint | null {
  return valueOf(incident.arguments[rolesOf(incident).indexOf(role)]?.value);
}

/** The operation as its argument states it. */
export function statedOperation(incident: Incident): Incident['access'] {
  return operationOf(incident, argumentFor(incident, 'operation'));
}

/** A processor without no-execute pages reports the fetch of an instruction as a read. */
export function stopOperation(incident: Incident): Incident['access'] {
  const address = argumentFor(incident, 'address');
  if (address !== null && address === argumentFor(incident, 'instruction')) return 'execute';
  return statedOperation(incident) ?? stopCodeOf(incident)?.operation ?? null;
}

/** Where 0x1E has a kernel address in place of a parameter, that may be the exception's record. */
export function likelyRecord(incident: Incident): bigint | null {
  const third = valueOf(incident.arguments[2]?.value) ?? 0n;
  const isAddress = isKernelAddress(third, argumentBits(incident));
  return listedCode(incident) === KMODE_EXCEPTION && isAddress ? third : null;
}

export function exceptionCodeOf(incident: Incident): number | null {
  if (incident.kind !== 'bugcheck' && incident.kind !== 'exception') return null;
  const code = argumentFor(incident, 'exception') ?? valueOf(incident.errorCode);
  return code === null ? null : lowHalf(code);
}

/** A status is 32 bits, which x64 prints with the sign extended. */
function lowHalf(value: bigint): number {
  return Number(BigInt.asUintN(32, value));
}
