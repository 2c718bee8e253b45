/** Tells a trace that was unwound from a list of every code address on the stack. */
import type { Crash, Frame, Incident } from '../base/types.ts';
import type { Account } from './types.ts';

/**
 * x86 Linux has marked guesses since 2.6.25, but at first only if it had frame pointers to check
 * them against. Without those, kernels up to 2.6.29 printed a scan with no `?` in it.
 */
const UNMARKED_RELEASE = /^2\.(?:[0-5]\.|6\.[12]?\d(?!\d))/;
/** `:usbcore:hub_thread+0x10/0x40` and `{hub_thread+16}` are x86-64 spellings of that time. */
const OLD_SPELLING = /^:[\w-]+:|^[\w.]+\+\d+$/;
/** Labels in the entry code, which calls do return to the start of. */
const RETURN_LABEL = /^(?:ret|restore_|int_|entry_|sysret|ia32_sysret)/;

/** No call returns to a function's first byte, so such a row is a pointer that lay on the stack. */
function isPointer({ symbol, offset }: Frame): boolean {
  return offset === 0 && !RETURN_LABEL.test(symbol ?? '');
}

export function scanOf(crash: Crash, incident: Incident | null, frames: Frame[]): Account['scan'] {
  if (crash.platform !== 'linux' || frames.length === 0) return null;
  // Only an unwinder knows where a frame lies, as on powerpc and in the crash utility.
  if (frames.some(({ frameAddress, returnAddress }) => frameAddress ?? returnAddress)) return null;
  const guesses = frames.filter(({ reliable }) => !reliable).length;
  if (guesses > 0) return guesses === frames.length ? 'all guesses' : null;

  const { architecture } = crash;
  const isX86 = architecture === 'x86' || architecture === 'x64';
  if (architecture && !isX86) return null;
  const isOld = incident?.release
    ? UNMARKED_RELEASE.test(incident.release)
    : frames.some((frame) => OLD_SPELLING.test(frame.site)) ||
      frames.filter(isPointer).length >= (isX86 ? 1 : 2);
  return isOld ? 'old kernel' : null;
}
