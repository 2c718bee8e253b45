/** Runs x86-64 that has no jumps. Values are names, since a crash seldom gives the numbers. */
import type { Instruction } from '../../crash/objdump.ts';

/** A named unknown plus a constant, or only the constant. */
export interface Value {
  symbol: string;
  offset: bigint;
}

/** What each cell holds. A key is a register such as `%rax`, or an address such as `list+0x8`. */
export type State = ReadonlyMap<string, Value>;

interface Executed {
  state: State;
  /** The value that moved. A change of `%rsp` alone moves none. */
  move?: { to: string; from?: string; value: Value };
}

export const RSP = '%rsp';
export const WORD = 8n;
/** The symbol for `%rsp` on entry. */
export const ENTRY = 'entry rsp';

const WHOLE_REGISTER = /^%r([abcd]x|[sd]i|[sb]p|[89]|1[0-5])$/;
const HALF_REGISTER = /^%(?:e([abcd]x|[sd]i|bp)|r([89]|1[0-5])d)$/;
const MEMORY = /^(-?(?:0x[0-9a-f]+|\d+))?\((%\w+)\)$/;

export function named(symbol: string): Value {
  return { symbol, offset: 0n };
}

export function show({ symbol, offset }: Value): string {
  if (offset === 0n) return symbol || '0';
  return offset < 0n
    ? `${symbol}-0x${(-offset).toString(16)}`
    : `${symbol}${symbol && '+'}0x${offset.toString(16)}`;
}

function plus({ symbol, offset }: Value, more: bigint): Value {
  return { symbol, offset: BigInt.asIntN(64, offset + more) };
}

function numberOf(printed: string): bigint {
  return printed.startsWith('-') ? -BigInt(printed.slice(1)) : BigInt(printed);
}

function operandsOf({ operands }: Instruction): string[] {
  return operands.split(/,(?![^(]*\))/);
}

function load(state: State, cell: string): Value {
  const value = state.get(cell);
  if (value) return value;
  const [name, list] = cell.startsWith('%') ? [cell.slice(1), 'registers'] : [cell, 'memory'];
  throw new Error(`it reads "${name}", which has no value. Name one in "${list}".`);
}

function addressOf(state: State, operand: string): { base: string; address: Value } {
  const [, displacement = '0', base = ''] = MEMORY.exec(operand) ?? [];
  if (WHOLE_REGISTER.test(base))
    return { base, address: plus(load(state, base), numberOf(displacement)) };
  throw new Error(`"${operand}" is not a 64-bit register, or one plus a constant.`);
}

function cellOf(state: State, operand: string): string {
  return WHOLE_REGISTER.test(operand) ? operand : show(addressOf(state, operand).address);
}

function read(state: State, operand: string): { value: Value; from?: string } {
  if (operand.startsWith('$')) return { value: plus(named(''), numberOf(operand.slice(1))) };
  const from = cellOf(state, operand);
  return { value: load(state, from), from };
}

function write(state: State, to: string, source: { value: Value; from?: string }): Executed {
  const next = new Map(state).set(to, source.value);
  return to === RSP ? { state: next } : { state: next, move: { to, ...source } };
}

function effectOf(state: State, instruction: Instruction): Executed {
  const [source = '', target = ''] = operandsOf(instruction);
  const mnemonic = instruction.mnemonic.replace(/q$/, '');
  const top = load(state, RSP);
  switch (mnemonic) {
    case 'push': {
      const lower = plus(top, -WORD);
      return write(new Map(state).set(RSP, lower), show(lower), read(state, source));
    }
    case 'pop': {
      const popped = new Map(state).set(RSP, plus(top, WORD));
      return write(popped, cellOf(popped, source), read(state, `(${RSP})`));
    }
    case 'mov':
      return write(state, cellOf(state, target), read(state, source));
    case 'lea': {
      const { base, address } = addressOf(state, source);
      return write(state, cellOf(state, target), { value: address, from: base });
    }
    case 'add':
    case 'sub': {
      const { symbol, offset } = read(state, source).value;
      if (symbol) throw new Error(`"${symbol}" is unknown, and only constants can be summed.`);
      const value = plus(read(state, target).value, mnemonic === 'add' ? offset : -offset);
      return write(state, cellOf(state, target), { value });
    }
    case 'xor': {
      if (source !== target) throw new Error('"xor" can only clear a register with itself.');
      // Writing the low half of a register clears the high half too.
      const whole = target.replace(HALF_REGISTER, '%r$1$2');
      return write(state, cellOf(state, whole), { value: named('') });
    }
    default:
      throw new Error('the figure runs only push, pop, mov, lea, add, sub and xor.');
  }
}

/** Adds the instruction to any error that `work` throws. */
function explaining<T>({ address, mnemonic, operands }: Instruction, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const printed = `${mnemonic} ${operands}`.trim();
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Cannot run "${printed}" at ${address.toString(16)}: ${reason}`, { cause });
  }
}

export function usesStack({ mnemonic, operands }: Instruction): boolean {
  return /^(push|pop)/.test(mnemonic) || operands.includes(RSP);
}

export function execute(state: State, instruction: Instruction): Executed {
  return explaining(instruction, () => effectOf(state, instruction));
}

/** The memory that an instruction's operand names, and the register that points there. */
export function accessOf(
  state: State,
  instruction: Instruction,
): { cell: string; through: string } | null {
  const operand = operandsOf(instruction).find((each) => each.includes('('));
  if (!operand || instruction.mnemonic.startsWith('lea')) return null;
  const { base, address } = explaining(instruction, () =>
    addressOf(state, operand.replace('*', '')),
  );
  return { cell: show(address), through: base };
}
