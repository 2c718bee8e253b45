/** The kernel's run-time checkers other than KASAN and lockdep. */
import type { FindingKind } from '../../base/finding.ts';
import { counted, hex } from '../../base/numbers.ts';
import { showCode } from '../commands/index.ts';
import { lookUp, matchLine, type Evidence, type Rule } from '../evidence/index.ts';

/** Pairs the words of a checker's headline with what it caught. */
function checker(
  kind: FindingKind,
  subject: string,
  catches: [RegExp, string][],
  working: (evidence: Evidence) => string[] = () => [],
): Rule {
  const name = `${kind.toUpperCase()}: `;
  return (evidence) => {
    const [headline = '', ...details] = evidence.lines;
    const caught = headline.includes(name) && lookUp(catches, headline);
    if (!caught) return null;
    return {
      kind,
      statement: `${subject} caught ${caught}.`,
      working: working(evidence),
      quote: details,
      next: showCode(evidence),
    };
  };
}

/** Where the address lies in the object that KFENCE was guarding. */
function offsetInObject(evidence: Evidence): string[] {
  const [, used] =
    matchLine(evidence, /(?:read at|write at|memory at|free of) (0x[0-9a-f]{8,16})/) ?? [];
  const [, start, size] =
    matchLine(evidence, /^kfence-#\d+:? \[?(0x[0-9a-f]{8,16})-\w+, size=(\d{1,9})/) ?? [];
  if (!used || !start) return [];
  const offset = BigInt(used) - BigInt(start);
  // Unless told otherwise, the kernel prints a hash in place of each pointer.
  if (offset < 0n || offset > 0x2000n) return [];
  return [
    `\`${used} - ${start} = ${hex(offset)}\`: the address is ${counted(offset, 'byte')} from the start of a ${size}-byte object`,
  ];
}

export const kfence = checker(
  'kfence',
  'The memory checker KFENCE',
  [
    [/use-after-free read/, 'a read of an object that had been freed'],
    [/use-after-free write/, 'a write to an object that had been freed'],
    [/out-of-bounds read/, 'a read outside the bounds of an object'],
    [/out-of-bounds write/, 'a write outside the bounds of an object'],
    [/memory corruption/, 'a change to the guard bytes beside an object, made some time earlier'],
    [/invalid free/, 'a free of an object that was already freed, or of an address inside one'],
    [/invalid (?:read|write)/, 'a use of one of its pages that it could tie to no object'],
  ],
  offsetInObject,
);

export const kmsan = checker('kmsan', 'The memory checker KMSAN', [
  [/infoleak-after-free/, 'bytes from freed memory being copied out of the kernel'],
  [/infoleak/, 'bytes that were never initialised being copied out of the kernel'],
  [/uninit-value/, 'a use of a value that was never initialised'],
  [/use-after-free/, 'a use of a value that came from freed memory'],
]);

export const kcsan = checker('kcsan', 'The race checker KCSAN', [
  [/data-race/, 'a data race: memory was written while other code was using it'],
  [/assert: race/, 'a use of memory while other code had asserted that there would be none'],
]);

/** Older kernels say only "Undefined behaviour", and newer ones also check for defined overflows. */
export const ubsan = checker('ubsan', 'The checker UBSAN', [
  [/array.index.out.of.bounds/, 'an index outside the declared bounds of an array'],
  [/shift.out.of.bounds/, 'a shift whose count or result is out of range'],
  [/division-overflow|divide\/remainder/, 'a division by zero, or one whose result does not fit'],
  [/overflow/, 'arithmetic whose result does not fit its type'],
  [/invalid-load|loading invalid value/, 'a `bool` or `enum` that holds a value outside its type'],
  [/null-ptr-deref/, 'a use of a null pointer'],
  [/misaligned-access|alignment.assumption/, 'a pointer that is not aligned as the code requires'],
  [/object-size-mismatch/, 'a use of an object that is too small for its type'],
  [/Undefined behaviour/, 'behaviour that C leaves undefined'],
]);

export const leak: Rule = (evidence) => {
  const [, size] =
    matchLine(evidence, /^unreferenced object (?:\(percpu\) )?0x\w+ \(size (\d{1,12})\)/) ?? [];
  if (!size) return null;
  return {
    kind: 'leak',
    statement: `The leak checker kmemleak found no pointer to an allocation of ${counted(Number(size), 'byte')}.`,
    working: [
      'The stack shows where it was allocated, not where it was lost',
      'It has leaked, unless its pointer is kept in a form or place that kmemleak does not scan',
    ],
    next: showCode(evidence),
  };
};
