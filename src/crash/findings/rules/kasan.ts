import { counted, hex } from '../../base/numbers.ts';
import { showCode } from '../commands/index.ts';
import { applicable, lookUp, matchLine, type Evidence, type Rule } from '../evidence/index.ts';

const CATCHES: [RegExp, string][] = [
  [/double-free or invalid-free/, 'a free of memory that was already free, or was never allocated'],
  [/double-free/, 'a free of memory that was already free'],
  [/invalid-free/, 'a free of an address that is not the start of an allocation'],
  [/use-after-free/, 'a use of memory that was marked as freed'],
  [/use-after-scope/, 'a use of a local variable outside its scope'],
  [/slab-out-of-bounds/, 'a use of memory outside the bounds of a heap object'],
  [/stack-out-of-bounds/, 'a use of memory outside the bounds of a local variable'],
  [/global-out-of-bounds/, 'a use of memory outside the bounds of a global variable'],
  [/(?:vmalloc|alloca)-out-of-bounds/, 'a use of memory outside the bounds of an allocation'],
  [/invalid-access/, "a use of memory whose tag differs from the pointer's"],
  [/null-ptr-deref/, 'a use of an address at or near null'],
  [/user-memory-access/, 'a direct use of an address in the user range'],
  [/wild-memory-access/, 'a use of an address that belongs to no valid range'],
];

const HISTORY: [RegExp, string][] = [
  [
    /^Allocated/,
    'The "Allocated" stack is the last allocation that it recorded for the nearest object',
  ],
  [/^Freed/, 'The "Freed" stack is the last free that it recorded there'],
];

const SIDES: Record<string, string> = {
  inside: 'into',
  'to the right': 'past the end of',
  'to the left': 'before the start of',
};

function offsetInObject(evidence: Evidence): string | undefined {
  const [, bytes, side = ''] =
    matchLine(evidence, /is located (\d{1,9}) bytes (inside|to the right|to the left)/) ?? [];
  return bytes && `That is ${counted(Number(bytes), 'byte')} ${SIDES[side]} the object`;
}

export const kasan: Rule = (evidence) => {
  const { incident, access, stacks } = evidence;
  if (incident?.kind !== 'kasan') return null;
  const caught =
    lookUp(CATCHES, incident.headline) ?? 'a use of memory that it holds to be invalid';
  const history = HISTORY.filter(([pattern]) =>
    stacks.some(({ title }) => pattern.test(title ?? '')),
  );
  const { operation, address = null } = access ?? {};
  const attempt =
    operation && address !== null && `The code tried to ${operation} \`${hex(address)}\``;
  return {
    kind: 'kasan',
    statement: `The memory checker KASAN caught ${caught}.`,
    working: applicable(
      attempt,
      attempt && offsetInObject(evidence),
      ...history.map(([, line]) => line),
    ),
    next: showCode(evidence),
  };
};
