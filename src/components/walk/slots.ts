/** Unwinds a recorded stack by its frame pointers, and holds the result to the kernel's own trace. */
import type { Frame } from '../../crash/index.ts';
import type { Recording } from '../kit/labs/recording.ts';
import type { Role, Slot } from './scene.ts';

const WORD = 8n;

function addressOf({ from }: Recording['stack'], index: number): string {
  return (BigInt(`0x${from}`) + WORD * BigInt(index)).toString(16).padStart(16, '0');
}

/** The indexes of the saved frame pointers. The chain ends at one that leads to no older word. */
function chainFrom(start: string, stack: Recording['stack']): number[] {
  const addresses = stack.words.map((_, index) => addressOf(stack, index));
  const chain: number[] = [];
  let at = addresses.indexOf(start);
  while (at > (chain.at(-1) ?? -1)) {
    chain.push(at);
    at = addresses.indexOf(stack.words[at]?.value ?? '');
  }
  return chain;
}

/** Linux names the byte before a word's address, so a function's start gets its neighbour's name. */
function agrees(role: Role, symbol: string, frame: Frame): boolean {
  const isSame = symbol.endsWith('+0x0') || frame.site.startsWith(`${symbol}/`);
  return isSame && frame.reliable === (role === 'return');
}

export function slotsOf(start: string, stack: Recording['stack'], trace: Frame[]): Slot[] {
  const chain = chainFrom(start, stack);
  const rows = [...trace];
  const slots: Slot[] = [];
  for (const [index, { value, symbol }] of stack.words.entries()) {
    const unchained = symbol ? 'stale' : 'other';
    const role = chain.includes(index) ? 'link' : chain.includes(index - 1) ? 'return' : unchained;
    const last = slots.at(-1);
    if (role === 'other' && last?.role === 'other') {
      last.words++;
      continue;
    }
    const frame = chain.filter((link) => link + 1 < index).length;
    const slot: Slot = { role, address: addressOf(stack, index), value, words: 1, frame };
    if (symbol) {
      const row = rows.shift();
      if (!row || !agrees(role, symbol, row))
        throw new Error(
          `The stack holds ${symbol} where the call trace has ${row?.site ?? 'ended'}. Use a lab that gives a plain oops in a thread.`,
        );
      slot.printed = `${row.reliable ? '' : '? '}${row.site}`;
    }
    slots.push(slot);
  }
  if (rows[0])
    throw new Error(
      `The call trace goes on to ${rows[0].site}, which is not on this stack. Use a lab that faults in a thread, not in an interrupt.`,
    );
  return slots;
}
