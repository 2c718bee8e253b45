/** Turns the account of a trace into what the figure draws: printed rows, and frames in memory. */
import { ELIDED } from '../../crash/base/elision.ts';
import { machineryOf, nameOf, type Crash, type Frame } from '../../crash/index.ts';
import { isCrossing, type Level, type Row } from '../../crash/trace/index.ts';
import type { CodePlace, Method, StackFrame, StackRow } from './scene.ts';

/** Frames are small. A wider gap means that the trace moved to another stack. */
const LARGEST_FRAME = 0x10000n;
/** An x86 frame ends in a saved EBP and a return address. */
const LINK_BYTES = 8n;
/** The size in `name+0x31/0x4b`. Early 2.6 kernels print it in decimal. */
const CODE_SIZE = /\+\w+\/(0x[0-9a-f]+|\d+)/;

/** Only WinDbg's x86 and x64 rows say enough to place a frame in memory. */
export function methodOf({ platform, architecture }: Crash, levels: readonly Level[]): Method {
  const isPlaced = levels.some(({ frame }) => frame?.frameAddress && frame.returnAddress);
  if (platform !== 'windows' || !isPlaced) return 'none';
  return architecture === 'x86' ? 'chain' : architecture === 'x64' ? 'sizes' : 'none';
}

/** WinDbg prints a 64-bit word in two halves. */
function printed(hex: string): string {
  return hex.slice(2).replace(/^(.{8})(.{8})$/, '$1`$2');
}

function distance(low?: string | null, high?: string | null): number | null {
  if (!low || !high) return null;
  const bytes = BigInt(high) - BigInt(low);
  return bytes > 0 && bytes < LARGEST_FRAME ? Number(bytes) : null;
}

/** A call site, marked as Linux marks a guess. WinDbg has no such mark, only a warning line. */
function siteOf({ platform }: Crash, { site, reliable, frameAddress }: Frame): string {
  if (reliable || platform !== 'linux') return site;
  return frameAddress ? `${site} (unreliable)` : `? ${site}`;
}

/** An offset from a module or from the nearest export is no place in a function. */
function placeOf({ site: { symbol, offset, site, doubt }, inline }: Level): CodePlace | undefined {
  if (!symbol || doubt || inline || offset === null || !Number.isSafeInteger(offset)) return;
  const size = Number(CODE_SIZE.exec(site)?.[1]);
  // The two are equal where a function ends in a call that never returns.
  return { offset, size: Number.isSafeInteger(size) && size >= Math.max(1, offset) ? size : null };
}

function hintOf(guess: Frame): string | undefined {
  if (!guess.symbol) return 'no symbol names it';
  if (guess.offset === 0) return 'offset 0: probably a pointer to it';
  if (['trap', 'handler', 'report'].includes(machineryOf(guess) ?? ''))
    return 'handles or reports trouble';
}

export function printedRows(crash: Crash, rows: readonly Row[]): StackRow[] {
  return rows.map((row): StackRow => {
    if (row.kind === 'unread') return { text: '', note: `line ${row.line} could not be read` };
    if (row.kind === 'stop') return { text: row.site.site, note: 'named above the trace' };
    if (row.kind === 'caller') return { text: row.site.site, note: 'from the link register' };
    if (row.kind === 'frame') return { text: siteOf(crash, row.frame) };
    if (row.kind === 'guess')
      return { text: siteOf(crash, row.frame), guess: true, hint: hintOf(row.frame) };
    const { mark, site } = row.boundary;
    if (mark === ELIDED) return { text: mark, note: 'lines left out' };
    return site ? { text: site.site, note: `on the “${mark}” line` } : { text: mark };
  });
}

/** `frameless` lists functions that build no frame, so no saved EBP leads to or from them. */
export function measureFrames(
  crash: Crash,
  levels: readonly Level[],
  frameless: ReadonlySet<Level> = new Set(),
): StackFrame[] {
  const method = methodOf(crash, levels);
  const { ebp, esp } = crash.registers;
  // An x86 frame's size is the distance from its callee's EBP. The newest has no callee, so this
  // is where a callee's EBP would be.
  const newest = esp && `0x${(BigInt(esp) - LINK_BYTES).toString(16)}`;
  // Inline frames take no memory, so the rest are measured as if they were neighbours.
  const solid = method === 'none' ? [] : levels.filter(({ inline }) => !inline);
  return levels.map((level) => {
    const at = solid.indexOf(level);
    const { frameAddress = null, returnAddress = null, args = [] } = solid[at]?.frame ?? {};
    const [callee, caller] = at < 0 ? [] : [solid[at - 1], solid[at + 1]];
    const above = callee ? callee.frame?.frameAddress : ebp === frameAddress ? newest : null;
    const below = caller?.frame?.frameAddress;
    const isLinked =
      method === 'chain' &&
      caller?.sure &&
      !isCrossing(caller.link) &&
      caller.link !== 'gap' &&
      !frameless.has(level) &&
      !frameless.has(caller) &&
      distance(frameAddress, below);
    // An x86 frame under an interrupt or trap gets no size: it would count the saved registers too.
    const span = method === 'chain' ? level : caller;
    const isWhole = span?.link !== 'gap' && !(method === 'chain' && isCrossing(level.link));
    const size = method === 'chain' ? distance(above, frameAddress) : distance(frameAddress, below);
    return {
      name: nameOf(level.site),
      site: level.frame ? siteOf(crash, level.frame) : level.site.site,
      row: level.row,
      link: level.link,
      exact: level.exact,
      address: frameAddress && printed(frameAddress),
      returnAddress: returnAddress && printed(returnAddress),
      savedPointer: isLinked && below ? printed(below) : null,
      args: args.map((word) => ({ word: printed(word), meaning: null })),
      size: isWhole && !frameless.has(level) ? size : null,
      ...(method === 'none' && { place: placeOf(level), inline: level.inline || undefined }),
      job: '',
      context: '',
      layer: null,
      dashed: !level.sure,
    };
  });
}
