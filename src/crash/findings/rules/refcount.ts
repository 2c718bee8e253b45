import { showCode } from '../commands/index.ts';
import { applicable, lookUp, matchLine, type Rule } from '../evidence/index.ts';

const MESSAGE = /\brefcount_t\b/;
const REPORTING_CODE = /\brefcount_warn_saturate|lib\/refcount\.c/;

const MEANINGS: [RegExp, string][] = [
  [/underflow/, '`underflow` means that a reference was dropped when the count had none to give'],
  [/(?:addition|increment) on 0/, '`on 0` means that a reference was taken while the count was 0'],
  [/saturated|overflow/, 'The count was too large or negative, and is now pinned'],
  [/decrement hit 0/, 'A call that never frees the object took the count to 0 or below'],
];

export const refcount: Rule = (evidence) => {
  if (evidence.incident?.kind !== 'warning') return null;
  const message = matchLine(evidence, MESSAGE)?.input;
  if (!message && !matchLine(evidence, REPORTING_CODE)) return null;
  return {
    kind: 'refcount',
    statement: "A check on an object's count of references failed.",
    working: applicable(
      message && lookUp(MEANINGS, message),
      !message && 'The log has a `refcount_t:` line near the warning, which says which way',
      message?.includes('use-after-free') &&
        '`use-after-free` is fixed text: nothing checked whether the memory was freed',
      'The call that was caught need not be the one that was wrong',
    ),
    quote: message ? [message] : [],
    next: showCode(evidence),
  };
};
