/** Runs a listing from its first row to the fault, and records what each step shows. */
import type { Crash } from '../../crash/index.ts';
import type { Instruction } from '../../crash/objdump.ts';
import type { Hue } from '../../drawing/hues.ts';
import {
  accessOf,
  ENTRY,
  execute,
  named,
  RSP,
  show,
  WORD,
  type State,
  type Value,
} from './evaluate.ts';
import type { StorageCell, Content, RunData } from './scene.ts';

export interface Names {
  registers: Record<string, string>;
  memory: Record<string, { holds?: string; note?: string }>;
  hues: Record<string, Hue>;
}

type Run = Omit<RunData, 'mode' | 'rows'>;

interface Processor {
  state: State;
  contents: Content[];
  reached: string[];
}

function entryState({ registers, memory }: Names): State {
  return new Map([
    ...Object.entries(registers).map(([name, symbol]) => [`%${name}`, named(symbol)] as const),
    ...Object.entries(memory).flatMap(([at, { holds }]) =>
      holds ? [[at, named(holds)] as const] : [],
    ),
    [RSP, named(ENTRY)],
    [ENTRY, named('return address')],
  ]);
}

/** The processor before each instruction, and after the last. */
function statesOf(instructions: readonly Instruction[], names: Names): [Processor[], Processor] {
  const content = (cell: string, value: Value): Content => ({
    cell,
    text: show(value),
    hue: names.hues[value.symbol],
  });
  const start = entryState(names);
  let now: Processor = {
    state: start,
    contents: [...start].filter(([cell]) => cell !== RSP).map((entry) => content(...entry)),
    reached: [],
  };
  const before = instructions.map((instruction, writer) => {
    const processor = now;
    const { state, move } = execute(processor.state, instruction);
    const access = accessOf(processor.state, instruction);
    const kept = processor.contents.filter(({ cell }) => cell !== move?.to);
    now = {
      state,
      contents: move
        ? [...kept, { ...content(move.to, move.value), writer, from: move.from }]
        : kept,
      reached: access ? [...processor.reached, access.cell] : processor.reached,
    };
    return processor;
  });
  return [before, now];
}

function depthOf({ state }: Processor): number {
  const top = state.get(RSP) ?? named('');
  if (top.symbol === ENTRY && top.offset <= 0n && top.offset % WORD === 0n)
    return Number(-top.offset / WORD);
  throw new Error(`rsp becomes "${show(top)}", which is not a word of this function's frame.`);
}

/** `instructions` ends with the one that faults. `stops` gives how many have run by each step. */
export function traceRun(
  instructions: readonly Instruction[],
  names: Names,
  printedRsp: bigint,
  stops: readonly number[],
): Run {
  const [before, end] = statesOf(instructions.slice(0, -1), names);
  const faulting = instructions.at(-1);
  const fault = faulting ? accessOf(end.state, faulting) : null;
  const reached = fault ? [...end.reached, fault.cell] : end.reached;
  const deepest = Math.max(...[...before, end].map(depthOf));
  const stack = Array.from({ length: deepest + 1 }, (_, index): StorageCell => {
    const offset = BigInt(index - deepest) * WORD;
    const address = printedRsp + BigInt(depthOf(end)) * WORD + offset;
    return { id: show({ symbol: ENTRY, offset }), label: `…${address.toString(16).slice(-4)}` };
  });
  return {
    stack,
    fault,
    registers: [...end.state.keys()]
      .filter((id) => id.startsWith('%') && id !== RSP)
      .map((id) => ({ id, label: id.slice(1) })),
    memory: [...new Set(reached)]
      .filter((id) => !stack.some((word) => word.id === id))
      .map((id) => ({ id, label: id, note: names.memory[id]?.note })),
    steps: stops.map((stop, index) => {
      const processor = before[stop] ?? end;
      const faulted = stop === instructions.length;
      const row = Math.max(0, stop - 1);
      return {
        row,
        first: Math.min(stops[index - 1] ?? 0, row),
        last: row,
        faulted,
        done: stop,
        contents: processor.contents,
        top: deepest - depthOf(processor),
        reached: faulted ? reached : processor.reached,
      };
    }),
  };
}

/** Partway through a function the frame is unknown, so the printed registers take its place. */
export function withoutFrame(run: Run, printed: Crash['registers']): Run {
  const registers = run.registers.map((cell) => ({ ...cell, note: printed[cell.label] }));
  return { ...run, registers, stack: [] };
}
