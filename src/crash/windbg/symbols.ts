/**
 * Without a module's symbols, WinDbg names each place after the nearest export before it. Such a
 * name looks like any other, and is usually that of some other function.
 */
import { group } from 'd3-array';
import { regex } from '../base/patterns.ts';
import type { CallSite, Frame, Incident, Stack } from '../base/types.ts';
import type { Piece } from './pieces.ts';
import { commandOf } from './syntax.ts';

/** `Defaulted to export symbols for ntkrnlmp.exe -`, or `… could not be loaded for kettle.sys`. */
const ABOUT_FILE = /(?:export symbols|symbols could not be loaded) for ([\w-]+)\.\w+/;
/** A row of `lm`: `fffff800`00100000 fffff800`00200000   nt   (export symbols)`. */
const LISTED_MODULE = /^[0-9a-f`]{8,17} [0-9a-f`]{8,17} +(\w+) +(?:\w )?\(export symbols\)/;
const ABOUT_KERNEL =
  /Kernel symbols are WRONG|\bnt_wrong_symbols\b|ntoskrnl\.wrong\.symbols|Type referenced: nt!_KPRCB/;
/** `!analyze` gives this verdict for the kernel, or in a program's dump for `ntdll`. */
const VERDICT = /^(?:[A-Z_]+: +)?WRONG_SYMBOLS/;
const MAY_COMPLAIN = /symbols|SYMBOLS|_KPRCB/;
const KERNEL_FILE = /^nt(?:oskrnl|krnlmp|krnlpa|krpamp)$/;

/** `KiDeliverApc`, `KiAcquireSpinLock`: what follows `Ki` in the few such names that are exported. */
const EXPORTED_KI =
  /CheckFor|CpuId|DispatchInterrupt$|DeliverApc|Ipi|Unexpected|Coprocessor|BugCheckData|\w+SpinLock$/;
/** `KiPageFault`, `IopCompleteRequest`: the kernel exports no such name, so it comes from symbols. */
const PRIVATE_TO_KERNEL = regex`^(?:Ki(?!${EXPORTED_KI})|Kx|Mi|Pi|Pnp|(?:Io|Ps|Ob|Ex|Po|Cm|Se)p)[A-Z]| \?\? `;
/** An offset that suggests a wrong name, since few functions are longer than a page. */
const FAR = 0x1000;
/** An offset that is large even for a function with many others inlined in it. */
const VERY_FAR = 0x4000;

/** The modules said to lack symbols from a line on, until symbols are loaded again. */
interface Complaints {
  from: number;
  modules: Set<string>;
}

function modulesIn(text: string): string[] {
  if (!MAY_COMPLAIN.test(text)) return [];
  if (VERDICT.test(text)) return ['nt', 'ntdll'];
  if (ABOUT_KERNEL.test(text)) return ['nt'];
  const name = (ABOUT_FILE.exec(text) ?? LISTED_MODULE.exec(text))?.[1]?.toLowerCase();
  return name ? [KERNEL_FILE.test(name) ? 'nt' : name] : [];
}

function complaintsIn(pieces: Piece[]): Complaints[] {
  let part = { from: 0, modules: new Set<string>() };
  const parts = [part];
  for (const { text, number } of pieces) {
    const isReload = text.includes('.reload') && commandOf(text) !== null;
    if (isReload || text.startsWith('Loading Dump File'))
      parts.push((part = { from: number, modules: new Set() }));
    for (const module of modulesIn(text)) part.modules.add(module);
  }
  return parts;
}

/** Gives the complaints in force at a line. The lines must be asked for in order. */
function complaintsAt(parts: Complaints[]): (line: number) => Set<string> {
  let at = 0;
  return (line) => {
    while ((parts[at + 1]?.from ?? Infinity) <= line) at++;
    return parts[at]?.modules ?? new Set();
  };
}

export function readWrongSymbols(pieces: Piece[]): string[] {
  return [...(complaintsIn(pieces).at(-1)?.modules ?? [])];
}

/** Marks the names that may be wrong, in the stacks and in the fault that each stack shows. */
export function doubtNames(
  pieces: Piece[],
  stacks: Stack[],
  states: Pick<Incident, 'fault' | 'line'>[],
): void {
  const parts = complaintsIn(pieces);
  const inStack = complaintsAt(parts);
  const trusted = new Set<CallSite>();
  for (const { frames, incident } of stacks) {
    const stated = inStack(frames[0]?.line ?? 0);
    const named = frames.filter(({ symbol }) => symbol !== null);
    for (const [module, own] of group(named, moduleKey)) {
      const hasSymbols = own.some((frame) => showsSymbols(frame, module));
      const fault = states[incident ?? 0]?.fault;
      if (hasSymbols && fault && moduleKey(fault) === module) trusted.add(fault);
      if (hasSymbols) continue;
      const isSuspect = looksExported(own, module);
      const doubt = stated.has(module) ? 'stated' : isSuspect && 'suspected';
      if (!doubt) continue;
      const sites =
        fault && own.some(({ symbol }) => symbol === fault.symbol) ? [fault, ...own] : own;
      for (const site of sites) site.doubt = doubt;
    }
  }
  const atFault = complaintsAt(parts);
  for (const { fault, line } of states) {
    if (!fault?.symbol || fault.source || trusted.has(fault)) continue;
    if (atFault(line).has(moduleKey(fault))) fault.doubt = 'stated';
  }
}

function moduleKey({ module }: CallSite): string {
  return module?.toLowerCase() ?? '';
}

function showsSymbols({ symbol, source, inline }: Frame, module: string): boolean {
  return source !== null || inline || (module === 'nt' && PRIVATE_TO_KERNEL.test(symbol ?? ''));
}

/** Whether the names look like exports. One large offset may be only a rare path that was moved. */
function looksExported(frames: Frame[], module: string): boolean {
  const far = frames.filter(({ offset }) => (offset ?? 0) >= FAR);
  if (module === 'nt') return far.length > 0;
  const places = new Set(far.map(({ site }) => site));
  const names = new Set(far.map(({ symbol }) => symbol));
  return places.size > names.size || frames.every(({ offset }) => (offset ?? 0) >= VERY_FAR);
}
