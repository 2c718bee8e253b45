import { counted, hex, term } from '../../base/numbers.ts';
import { showCode } from '../commands/index.ts';
import { nearestRegister, type Access } from '../evidence/access.ts';
import type { Evidence, Rule, Words } from '../evidence/index.ts';
import { readOperand, type Operand } from '../evidence/operand.ts';
import { NEAR_NULL } from '../tables/addresses.ts';

/** The registers that an x64 trap frame does not save, and that the debugger prints as zero. */
const UNSAVED = /^(?:rbx|rsi|rdi|r1[2-5])$/;

export const registerOffset: Rule = (evidence) => {
  const words = wordsFor(evidence);
  return words && { kind: 'register-offset', ...words, next: showCode(evidence) };
};

function wordsFor({ access, incident, fault, registers, bits, platform }: Evidence): Words | null {
  if (access?.operation === 'execute') return null;
  if (access && !fault?.instruction) return fromNearness(access);
  // After `.trap` alone there are registers and an instruction, but no word of what went wrong.
  // The sum is then worth showing only where the address cannot be valid.
  const operand = incident
    ? access?.operand
    : readOperand(fault?.instruction ?? '', registers, bits);
  if (!operand || (!incident && operand.address >= NEAR_NULL)) return null;
  const { statement, working } = fromOperand(operand, access?.printed ?? false);
  const { base } = operand;
  if (platform === 'windows' && !access?.printed && base?.value === 0n && UNSAVED.test(base.name)) {
    working.push(
      `If these registers came from \`.trap\`, \`${base.name}\` was not saved and its zero may be false`,
    );
    return { statement, working, lead: true };
  }
  return { statement, working };
}

function fromOperand({ base, index, displacement, address }: Operand, printed: boolean): Words {
  const scale = index && index.scale > 1n ? ` * ${index.scale}` : '';
  const sum = (first: string | null, second: string | null): string =>
    [first, second && second + scale].filter(Boolean).join(' + ') +
    (displacement === 0n ? '' : ` ${term(displacement)}`);
  const names = sum(base && base.name, index && index.name);
  const values = sum(base && hex(base.value), index && hex(index.value));
  const isPlain = !index && displacement === 0n;
  return {
    statement: printed
      ? `The instruction takes its address from \`${names}\`, and that equals the bad address.`
      : `The instruction takes its address from \`${names}\`, which comes to \`${hex(address)}\`.`,
    working: [`\`${names} = ${isPlain ? '' : `${values} = `}${hex(address)}\``],
  };
}

function fromNearness(access: Access): Words | null {
  const register = nearestRegister(access);
  if (!register || access.address === null) return null;
  const { name, value } = register;
  const gap = access.address - value;
  const relation = gap === 0n ? 'holds' : `lies ${counted(gap, 'byte')} below`;
  return {
    statement: `Register \`${name}\` ${relation} the bad address, though only the instruction can show whether it was used.`,
    working: [
      gap === 0n
        ? `\`${name} = ${hex(value)}\``
        : `\`${name} ${term(gap)} = ${hex(value)} ${term(gap)} = ${hex(access.address)}\``,
    ],
    lead: true,
  };
}
