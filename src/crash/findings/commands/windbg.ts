/** What to type next in WinDbg. People paste these, so only plain names from a crash may enter. */
import type { Next } from '../../base/finding.ts';
import { hex, valueOf } from '../../base/numbers.ts';
import type { CallSite, Frame, Hex } from '../../base/types.ts';
import { commandKey } from '../../windbg/session.ts';
import type { Evidence } from '../evidence/index.ts';
import { isTelling, tellingFrame, trapIn } from '../evidence/windbg-frames.ts';
import { NEAR_NULL } from '../tables/addresses.ts';

const SYMBOL = /^[A-Za-z_](?:\w|::){0,200}$/;
/** A module name that is safe to type. It has no hyphen, which the debugger reads as a minus sign. */
const MODULE = /^\w{1,64}$/;
/** Module names that the debugger would read as a number or a register in `name+0x10`. */
const AMBIGUOUS = /^(?:[0-9a-f]+h?|\d.*|[er]?(?:[abcd]x|[sd]i|[sbi]p)|r\d+)$/i;

export const ANALYZE: Next = {
  command: '!analyze -v',
  why: 'prints the stop code, the saved registers and the stack',
};
export const LIST_LOCKS: Next = {
  command: '!locks',
  why: 'lists the executive resources that are held, with their owners and waiters',
};
export const LIST_PROCESSORS: Next = {
  command: '!running -i -t',
  why: "prints each processor's stack, if the dump holds them",
};
const STACK: Next = { command: 'kv', why: 'prints the stack, with the address of any trap frame' };
const LIST_MODULES: Next = {
  command: 'lm t n',
  why: 'lists the modules with their dates, to show which code was on the machine',
};

/** The first of these whose output the text does not already hold. */
export function firstNew(
  { session }: Evidence,
  ...offers: (Next | null | false | undefined)[]
): Next | null {
  const isNew = ({ command }: Next): boolean => !session?.commands.includes(commandKey(command));
  return offers.find((offer) => offer && isNew(offer)) || null;
}

export function plainModule({ module }: CallSite): string | null {
  return module && MODULE.test(module) ? module : null;
}

/** The function's name, if it can be believed and is safe to quote. */
export function plainSymbol({ symbol, doubt }: CallSite): string | null {
  return symbol && !doubt && SYMBOL.test(symbol) ? symbol : null;
}

/** `kettle+0x1040`, for a module without symbols. */
export function plainOffset(site: CallSite): string | null {
  const module = plainModule(site);
  return module && site.symbol === null && site.offset ? `${module}+${hex(site.offset)}` : null;
}

/** The file in `<Unloaded_kettle.sys>+0x20`. Its code is gone, so there is none to list. */
export function unloadedFile({ module }: CallSite): string | null {
  return /^<Unloaded_([\w.-]{1,64})>$/.exec(module ?? '')?.[1] ?? null;
}

function codeAddress(address: Hex | null): string | null {
  const value = valueOf(address) ?? 0n;
  return value < NEAR_NULL ? null : hex(value);
}

/** Lists a function by name, or else the instructions at an address: the faulting one, or a call. */
function showPlace(site: CallSite, address: Hex | null, isFault: boolean): Next | null {
  if (unloadedFile(site)) return LIST_MODULES;
  const [module, symbol] = [plainModule(site), plainSymbol(site)];
  if (module && symbol) {
    return {
      command: `uf ${module}!${symbol}`,
      why: `lists the instructions of \`${symbol}\`, to show where its values come from`,
    };
  }
  const place = (AMBIGUOUS.test(module ?? '') ? null : plainOffset(site)) ?? codeAddress(address);
  if (!place) return null;
  const last = isFault
    ? 'the one at which the crash is reported'
    : 'the point that this frame had reached';
  return { command: `ub ${place}`, why: `lists the instructions that lead up to ${last}` };
}

/** An inlined function has no code under its own name, so its host is listed. */
function showFrame(frames: Frame[], index: number): Next | null {
  const at = frames.findIndex(({ inline }, each) => each >= index && !inline);
  const frame = frames[at];
  if (!frame || index < 0) return null;
  const callee = frames.slice(0, at).findLast(({ inline }) => !inline);
  return showPlace(frame, callee?.returnAddress ?? null, index > 0 && trapIn(frames) === index - 1);
}

/** Shows the code at the fault, or at a frame of one of the stacks. */
export function showWinDbgSite(evidence: Evidence, site: CallSite): Next | null {
  const { fault, stacks } = evidence;
  const isSite = (frame: Frame): boolean =>
    frame === site || (site === fault && frame.inline && frame.symbol === site.symbol);
  const frames = stacks.find((stack) => stack.frames.some(isSite))?.frames;
  if (frames) return firstNew(evidence, showFrame(frames, frames.findIndex(isSite)));
  if (site !== fault) return null;
  if (!fault.inline) return firstNew(evidence, showPlace(fault, fault.address, true));
  const why = 'lists the function into which the faulting code was inlined';
  const address = codeAddress(fault.address);
  return address ? firstNew(evidence, { command: `uf ${address}`, why }) : null;
}

export function showWinDbgCode(evidence: Evidence): Next | null {
  const { fault } = evidence;
  const site = fault && isTelling(fault) ? fault : tellingFrame(evidence);
  return site && showWinDbgSite(evidence, site);
}

/** Where to start when nothing better is known. */
export function firstWinDbgCommand(evidence: Evidence): Next | null {
  return firstNew(
    evidence,
    ANALYZE,
    showWinDbgCode(evidence),
    evidence.stacks.length === 0 && STACK,
    LIST_MODULES,
  );
}
