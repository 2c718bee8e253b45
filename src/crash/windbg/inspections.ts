/** Finds the parts of a text that show threads or locks, and are about no crash that it announces. */
import { checkCount } from '../base/limits.ts';
import { keyOf } from '../base/runners.ts';
import type { Stack } from '../base/types.ts';
import type { Episode } from './episodes.ts';
import { LOCKS_TITLE, RESOURCE } from './locks.ts';
import type { Piece } from './pieces.ts';
import { startsSection } from './syntax.ts';

/** Far more than the size of the kernel's image. */
const ELSEWHERE = 0x8000000n;
/** How many lines above a stack its command or label may stand. */
const HEADING_REACH = 4;

/** Shows that a live machine ran between two stacks. */
const RAN_ON = /^Breakpoint \d+ hit|> *g$/;

/** An address in a 64-bit kernel's code: the middle one, as a row may be damaged. */
function kernelAddressIn({ frames, boundaries }: Stack): bigint | null {
  const afterGaps = new Set(boundaries.map(({ before }) => before));
  const addresses = frames.flatMap(({ module, symbol, reliable }, at) => {
    const address = frames[at - 1]?.returnAddress;
    const isKernel = module === 'nt' && symbol && reliable && !afterGaps.has(at);
    return isKernel && address && /^0xfffff\w{11}$/.test(address) ? address : [];
  });
  const middle = addresses.sort()[addresses.length >> 1];
  return middle ? BigInt(middle) : null;
}

function inspectionAt(pieces: Piece[], start: number, headline = pieces[start]): Episode[] {
  return headline ? [{ start, headline, statements: [], exceptionCode: null, isAsked: true }] : [];
}

/** The index of a stack's command or label, or else of its first row, which is at `row`. */
function headingOf(pieces: Piece[], row: number, rowLines: Set<number>): number {
  for (let at = row - 1; at >= Math.max(0, row - HEADING_REACH); at--) {
    const piece = pieces[at];
    if (!piece || rowLines.has(piece.number)) break;
    if (startsSection(piece.text)) return at;
  }
  return row;
}

/**
 * Adds an episode wherever a stack's kernel lies at another address than that of the stacks above,
 * since it is then from another boot. A text with no crash gets one if it shows several runners or a lock.
 */
export function withInspections(
  episodes: Episode[],
  pieces: Piece[],
  stacks: Stack[],
  rowLines: Set<number>,
): Episode[] {
  const added: Episode[] = [];
  let kernel: bigint | null = null;
  let [row, begun] = [0, 0];
  let firstHeading: number | undefined;
  for (const stack of stacks) {
    while ((pieces[row]?.number ?? Infinity) < (stack.frames[0]?.line ?? 0)) row++;
    for (; (episodes[begun]?.start ?? Infinity) <= row; begun++) kernel = null;
    const heading = headingOf(pieces, row, rowLines);
    firstHeading ??= heading;
    const own = kernelAddressIn(stack);
    const hasMoved = own && kernel && (own > kernel + ELSEWHERE || own < kernel - ELSEWHERE);
    // The first episode starts with the text, so its own headline may be still to come.
    const isAnnounced = (episodes[begun - 1]?.headline.number ?? 0) < (pieces[row]?.number ?? 0);
    if (hasMoved && isAnnounced) added.push(...inspectionAt(pieces, heading));
    kernel = own ?? kernel;
  }
  checkCount('reports', episodes.length + added.length);
  if (episodes.length > 0) return [...episodes, ...added].sort((a, b) => a.start - b.start);

  const runners = new Set(stacks.flatMap(({ runner }) => (runner ? keyOf(runner) : [])));
  const first = pieces.slice(0, added[0]?.start);
  const lock = first.find(({ text }) => RESOURCE.test(text));
  const isOneMoment = runners.size > 1 && !pieces.some(({ text }) => RAN_ON.test(text));
  if (!lock && !isOneMoment && added.length === 0) return [];
  const title = lock && first.find(({ text }) => LOCKS_TITLE.test(text));
  return [...inspectionAt(pieces, 0, title ?? lock ?? pieces[firstHeading ?? 0]), ...added];
}
