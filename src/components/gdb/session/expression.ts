/** One spelling for C expressions that gdb answers alike. It is for comparing, and is never shown. */

/** A name with its members and indexes, such as `req.slots[2]`. */
const PATH = String.raw`[\w$]+(?:\.\w+|\[\w+\])*`;
/** Brackets after a name belong to a call or to `sizeof`. */
const NOT_CALLED = String.raw`(?<![\w$])`;

const REWRITES: [RegExp, string][] = [
  // gdb follows a pointer for either operator.
  [/->/g, '.'],
  [/\$pc\b/g, '$$rip'],
  [/\$sp\b/g, '$$rsp'],
  [new RegExp(String.raw`\bsizeof ?(\*?${PATH})$`), 'sizeof($1)'],
  [new RegExp(String.raw`${NOT_CALLED}\(\*(${PATH})\)\.`), '$1.'],
  [new RegExp(String.raw`${NOT_CALLED}\(\*(\(struct \w+\*\)${PATH})\)\.`), '($1).'],
  // Before a name or an operator, the brackets could be a cast.
  [new RegExp(String.raw`${NOT_CALLED}\((${PATH})\)(?=$|[.[)])`), '$1'],
  [new RegExp(String.raw`^(\*?)\(([*&]?${PATH})\)$`), '$1$2'],
];

function rewritten(text: string): string {
  const next = REWRITES.reduce((each, [from, to]) => each.replace(from, to), text);
  return next === text ? text : rewritten(next);
}

export function plainExpression(text: string): string {
  const tight = text.replace(/(?<![\w$]) | (?![\w$])/g, '');
  return rewritten(tight.replace(/\b0x[\da-f]+\b/gi, (hex) => String(BigInt(hex))));
}
