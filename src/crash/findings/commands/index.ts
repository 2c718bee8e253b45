/** Picks the next command. People paste it into a shell, so it holds only plain names from a crash. */
import type { Next } from '../../base/finding.ts';
import { machineryOf } from '../../base/machinery.ts';
import type { CallSite, Stack } from '../../base/types.ts';
import type { Evidence } from '../evidence/index.ts';
import { decodeStacks, showSource } from './linux.ts';
import { firstWinDbgCommand, showWinDbgCode, showWinDbgSite } from './windbg.ts';

/** A mangled Rust name can fill the kernel's limit of 512 characters. */
const SYMBOL = /^\.?[A-Za-z_](?:[\w.]|::){0,511}$/;
const MODULE = /^\w[\w-]{0,63}$/;
/** What a report prints beside its own stack: a lock's owner, earlier records, and RCU's own thread. */
const ASIDE =
  /^likely |allocated|freed|work creation|stored to memory|was created|kthread (?:stack|last)/i;

/** Functions that end an oops or a panic. The frames above them say nothing of the cause. */
const ENDING = /^(?:oops_end|die|panic)$/;

export function safeSymbol(site: CallSite | null | undefined): string | null {
  return site?.symbol && !site.doubt && SYMBOL.test(site.symbol) ? site.symbol : null;
}

export function safeModule(site: CallSite): string | null {
  return site.module && MODULE.test(site.module) ? site.module : null;
}

/** BPF programs are compiled as they load, so no file holds their code. */
function isGenerated({ symbol }: CallSite): boolean {
  return /^bpf_(?:prog_[0-9a-f]{16}|trampoline_\d)/.test(symbol ?? '');
}

function isTelling(site: CallSite): boolean {
  return (
    (safeSymbol(site) ?? site.source) !== null && machineryOf(site) === null && !isGenerated(site)
  );
}

/** Whether a row is at a function's very start or end, where a call that never returns misleads. */
function isStray({ offset, site }: CallSite, index: number): boolean {
  return index > 0 ? offset === 0 : /\+(0x\w+)\/\1\b/.test(site);
}

/** The newest sure place in a stack that is not machinery, counting code that was interrupted. */
export function siteIn(stack: Stack | undefined, from = 0): CallSite | null {
  if (!stack) return null;
  const { frames, boundaries } = stack;
  // An inlined call has no offset of its own, so the function that holds it says more.
  const isWhole = ({ inline, offset }: (typeof frames)[number]): boolean =>
    !inline || offset !== null;
  const at = frames.findIndex(
    (frame, index) =>
      index >= from &&
      frame.reliable &&
      isWhole(frame) &&
      !isStray(frame, index) &&
      isTelling(frame),
  );
  const interrupted = boundaries.find(
    ({ before, site }) => site && before >= from && (at < 0 || before <= at) && isTelling(site),
  );
  return interrupted?.site ?? frames[at] ?? null;
}

/** The faulting instruction, or else the first place outside the machinery in the report's stack. */
export function siteOf({ fault, stacks, panicStack, incident }: Evidence): CallSite | null {
  const stopped = [fault, fault?.caller].find((site) => site && isTelling(site));
  if (stopped) return stopped;
  const own = stacks.filter(({ title }) => !ASIDE.test(title ?? ''));
  // Lockdep prints its records first, and the stack of the present moment last.
  const stack = incident?.kind === 'lockdep' ? own.at(-1) : own[0];
  if (stack) {
    const ending = stack.frames.findLastIndex(
      ({ symbol, reliable }) => reliable && ENDING.test(symbol ?? ''),
    );
    const start = Math.max(0, ending);
    return siteIn(stack, Math.max(start, indexBelow(stack, fault))) ?? siteIn(stack, start);
  }
  const from = panicStack ? indexBelow(panicStack, fault) : -1;
  return from < 0 ? null : siteIn(panicStack, from);
}

/** Where the callers of the faulting function start, or -1 if the stack does not show it. */
function indexBelow({ frames, boundaries }: Stack, fault: CallSite | null): number {
  const isFault = (site: CallSite | null): boolean =>
    !!site?.symbol && site.symbol === fault?.symbol && [null, fault.offset].includes(site.offset);
  const at = frames.findIndex((frame) => frame.reliable && isFault(frame));
  return at >= 0 ? at + 1 : (boundaries.find(({ site }) => isFault(site))?.before ?? -1);
}

/** Shows the code at a site. */
export function showSite(evidence: Evidence, site: CallSite | null): Next | null {
  if (!site || isGenerated(site)) return null;
  if (evidence.platform === 'windows') return showWinDbgSite(evidence, site);
  const symbol = safeSymbol(site);
  const module = safeModule(site);
  if (site.module !== null && !module) return null;
  return showSource({ ...site, symbol, module });
}

export function showCode(evidence: Evidence): Next | null {
  if (evidence.platform === 'windows') return showWinDbgCode(evidence);
  const { access, fault } = evidence;
  // With no caller to blame, the machinery that was handed a bad pointer is all there is.
  return showSite(evidence, siteOf(evidence) ?? (access ? fault : null));
}

/** Where to start when nothing better is known. */
export function firstCommand(evidence: Evidence): Next | null {
  if (evidence.platform === 'windows') return firstWinDbgCommand(evidence);
  // In a list of stacks, the first is no more telling than the rest.
  const isList = evidence.incident?.kind === 'inspection' && evidence.stacks.length > 1;
  return (isList ? null : showCode(evidence)) ?? decodeStacks(evidence);
}
