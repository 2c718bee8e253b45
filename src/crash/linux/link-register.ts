/** A function that has made no call keeps its return address in a register, and traces skip that. */
import type { Architecture, CallSite, Fault, Stack } from '../base/types.ts';
import { readSite, siteOnly } from './site.ts';

const LINK = /^(?:lr :|LR is at|ra :|LR \[[0-9a-f]+\]) +/;
/** Not 32-bit ARM, whose functions may return and leave an address of their own in `lr`. */
const RETURNS_BY_LINK: (Architecture | null)[] = ['arm64', 'powerpc', 'riscv'];

/** Reads an `lr`, `LR` or `ra` line that names a function. */
export function readLink(text: string): CallSite | null {
  const label = LINK.exec(text)?.[0];
  const found = label ? readSite(text.slice(label.length))?.site : null;
  return found?.symbol && found.certain ? siteOnly(found) : null;
}

/** The compiler moves rare paths of `pour` into `pour.cold`, and reaches them with no call. */
function functionOf({ symbol }: CallSite): string | undefined {
  return symbol?.replace(/\.cold\b.*/, '');
}

/** Whether the link register names a caller that the trace lacks, and not a function already in it. */
export function isSkippedCaller(
  link: CallSite,
  fault: Fault,
  stack: Stack | undefined,
  architecture: Architecture | null,
): boolean {
  // A call that ends a function returns to offset 0 of whichever lies next.
  if (!RETURNS_BY_LINK.includes(architecture) || link.offset === 0) return false;
  const named = [fault, ...(stack?.frames.filter(({ reliable }) => reliable) ?? [])];
  return !named.some((site) => functionOf(site) === functionOf(link));
}
