import type { Next, Proof } from '../../base/finding.ts';
import { hex, magnitude, valueOf } from '../../base/numbers.ts';
import type { Incident } from '../../base/types.ts';
import { ANALYZE, firstNew, LIST_PROCESSORS, showWinDbgCode } from '../commands/windbg.ts';
import { UNREPORTED } from '../evidence/access.ts';
import type { Evidence, Rule } from '../evidence/index.ts';
import { crashFrames, isStopping } from '../evidence/windbg-frames.ts';
import { isCanonical, NEAR_NULL } from '../tables/addresses.ts';
import {
  argumentFor,
  listedCode,
  rolesOf,
  statedOperation,
  stopCodeOf,
  stopOperation,
} from '../tables/stop-arguments.ts';
import { ROLES, type Role } from '../tables/stop-roles.ts';

const IRQL_NAMES = ['PASSIVE_LEVEL', 'APC_LEVEL', 'DISPATCH_LEVEL'];
const OPERATIONS = { read: 'a read', write: 'a write', execute: 'an instruction fetch' };
const NOT_NAMED = 'which Windows also reports when the processor did not name the bad address';
const RESTORES = 'loads the registers from the fault, and prints the stack from there';

/** The most useful first. */
const COMMANDS: [Role, (argument: string) => string, string][] = [
  ['context', (at) => `.cxr ${at}; kv`, RESTORES],
  ['trap', (at) => `.trap ${at}; kv`, RESTORES],
  ['irp', (at) => `!irp ${at}`, 'shows the request, and the driver that has it'],
  ['thread', (at) => `!thread ${at}`, 'shows that thread and its stack'],
  ['process', (at) => `!process ${at}`, 'names that process'],
  ['device', (at) => `!devstack ${at}`, 'lists the drivers of that device'],
  ['object', (at) => `!object ${at}`, 'shows that object and its counts'],
  ['block', (at) => `!pool ${at}`, 'shows that block and its neighbours, with their tags'],
  ['hardware', (at) => `!errrec ${at}`, 'decodes what the hardware reported'],
  ['processor', () => LIST_PROCESSORS.command, LIST_PROCESSORS.why],
  ['driver', (at) => `lmv a ${at}`, 'names that driver, with its version and date'],
  ['address', (at) => `!pte ${at}`, 'shows whether the address is mapped, paged out or protected'],
  ['instruction', (at) => `u ${at}`, 'names the function, and shows the instruction'],
];

export const stopCode: Rule = (evidence) => {
  const { incident } = evidence;
  if (!incident || incident.bugcheck === null) return unstated(evidence);
  const stop = stopCodeOf(incident);
  const code = `\`${hex(incident.bugcheck)}\``;
  const next = firstNew(
    evidence,
    ...commandsFor(incident, evidence),
    ANALYZE,
    showWinDbgCode(evidence),
  );
  if (!stop) {
    const name = incident.bugcheckName ? `, \`${incident.bugcheckName}\`,` : '';
    const statement = `Stop code ${code}${name} is not one that this reader can explain.`;
    return { kind: 'stop-code', statement, working: [], next };
  }
  const listed = listedCode(incident);
  const form = listed === incident.bugcheck ? '' : `, a form of \`${hex(listed)}\``;
  return {
    kind: 'stop-code',
    statement: `Stop code ${code}${form}, \`${stop.name}\`, means that ${stop.meaning}.`,
    working: [...argumentLines(incident), ...fetchLines(incident)],
    next,
  };
};

/** A stack alone shows that Windows stopped, but not why. */
function unstated(evidence: Evidence): Proof | null {
  if (evidence.platform !== 'windows' || !crashFrames(evidence).some(isStopping)) return null;
  const print = { command: '.bugcheck', why: 'prints the stop code and its arguments' };
  return {
    kind: 'call-site',
    statement: 'The stack shows Windows stopping itself, but the text gives no stop code.',
    working: [],
    next: firstNew(evidence, ANALYZE, print),
  };
}

function argumentLines(incident: Incident): string[] {
  const isUnreported =
    argumentFor(incident, 'exception') !== null && argumentFor(incident, 'address') === UNREPORTED;
  return rolesOf(incident).flatMap((role, index) => {
    const value = valueOf(incident.arguments[index]?.value);
    if (role === null || value === null) return [];
    if (isUnreported && role === 'operation') return [];
    if (isUnreported && role === 'address') return `Arg${index + 1} is all ones, ${NOT_NAMED}`;
    const meaning = typeof role === 'string' ? describe(role, value, incident) : role.is;
    return `Arg${index + 1} is \`${hex(value)}\`: ${meaning}`;
  });
}

function fetchLines(incident: Incident): string[] {
  const isFetch = stopOperation(incident) === 'execute' && argumentFor(incident, 'instruction');
  return isFetch
    ? ['The bad address is that of the instruction: the processor was sent there to execute code']
    : [];
}

function describe(role: Role, value: bigint, incident: Incident): string {
  const operation = role === 'operation' && statedOperation(incident);
  if (operation) return OPERATIONS[operation];
  const level = role === 'irql' && IRQL_NAMES[Number(value)];
  return level ? `${ROLES.irql}, \`${level}\`` : ROLES[role];
}

function commandsFor(incident: Incident, { fault, registers, stacks }: Evidence): Next[] {
  const isUseless = (role: Role, value: bigint): boolean => {
    // Nothing is mapped near null, so there are neither page tables nor code to show.
    if (magnitude(BigInt.asIntN(64, value)) < NEAR_NULL || !isCanonical(value)) return true;
    if (role === 'context' || role === 'trap')
      return fault !== null && Object.keys(registers).length > 0;
    if (role !== 'instruction') return false;
    return stopOperation(incident) === 'execute' || fault !== null || stacks.length > 0;
  };
  return COMMANDS.flatMap(([role, command, why]) => {
    const value = argumentFor(incident, role);
    return value === null || isUseless(role, value) ? [] : { command: command(hex(value)), why };
  });
}
