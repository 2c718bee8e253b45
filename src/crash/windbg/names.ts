/** Where a function's name ends. A C++ name may hold spaces and brackets of its own. */
import { anyOf, regex } from '../base/patterns.ts';

const PLAIN = /^[\w:~$@.?]+$/;
const OPERATOR = /\(\)|\[\]|<=>|<<=?|>>=?|->\*?|[-+*/%^&|~!=<>,]=?|&&/;
/** Parts of a name whose spaces and brackets neither open a bracket nor end the name. */
const ATOM = anyOf(
  regex`operator ?${OPERATOR}|operator(?: [\w:*&[\]]+)+`, // operator<<, operator new[]
  /\?\? ?|\(anonymous namespace\)|ILT\+\d+\([^)]*\)/, // ILT+35(_Boil)
);
const MARKS = new RegExp(`(?<!\\w)(?:${ATOM.source})|->|[<>\`' (]`, 'g');
const STRING = /"[^"]*"|'.'/g;

/** `open` is true if the text ran out inside a template's arguments or a quoted part. */
export function measureName(text: string): { length: number; open: boolean } {
  if (PLAIN.test(text)) return { length: text.length, open: false };
  let angles = 0;
  let quotes = 0;
  for (const { 0: mark, index: at } of text.matchAll(MARKS)) {
    if (mark === '<') angles++;
    else if (mark === '>') angles = Math.max(0, angles - 1);
    else if (mark === '`' || (mark === "'" && text[at - 1] === ' ')) quotes++;
    else if (mark === "'") quotes = Math.max(0, quotes - 1);
    else if (angles + quotes === 0 && (mark === ' ' || (mark === '(' && at > 0))) {
      return { length: at, open: false };
    }
  }
  return { length: text.length, open: angles + quotes > 0 };
}

/** The length of the list that `kp` prints after a name, or null if the text ends inside it. */
export function measureParameters(text: string): number | null {
  // A string in the list can hold anything, so the offset is the surest sign of the end.
  const beforeOffset = text.lastIndexOf(')+0x');
  if (beforeOffset >= 0) return beforeOffset + 1;
  const bare = text.replace(STRING, (string) => '_'.repeat(string.length));
  let depth = 0;
  for (const { 0: mark, index } of bare.matchAll(/[()"]/g)) {
    if (mark === '"') return null;
    depth += mark === '(' ? 1 : -1;
    if (depth === 0) return index + 1;
  }
  return null;
}
