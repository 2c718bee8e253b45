/** Without what a reader may copy along with a value: `$1 = `, a pointer's type, quotes and so on. */
function bare(text: string): string {
  return text
    .toLowerCase()
    .trim()
    .replace(/^(\$\d+ ?= ?)?(\([^)]*\*\) ?)?/, '')
    .replace(/^["'`<]+|( ?\(\)|["'`>.,;])+$/g, '')
    .replace(/\s+/g, ' ');
}

function numberIn(text: string): bigint | undefined {
  const [, sign, digits] = /^(-?)(0x[\da-f]+|\d+)$/.exec(text) ?? [];
  return digits === undefined ? undefined : BigInt(digits) * (sign ? -1n : 1n);
}

/** A number may be in decimal or hex. If gdb gave it in hex, the `0x` may be left off. */
export function isRight(typed: string, answer: string): boolean {
  const [given, wanted] = [bare(typed), bare(answer)];
  const number = numberIn(wanted);
  if (number === undefined) return given === wanted;
  const spellings = wanted.startsWith('0x') ? [given, `0x${given}`] : [given];
  return spellings.some((each) => numberIn(each) === number);
}
