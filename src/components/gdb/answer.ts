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
  const [, sign, digits] = /^([-−]?)(0x[\da-f]+|\d+)$/.exec(text.replace(/^null$/, '0')) ?? [];
  return digits === undefined ? undefined : BigInt(digits) * (sign ? -1n : 1n);
}

/**
 * A number may be in decimal or hex, and may follow its name, as in `bus = 18` or `driver.c:86`. If
 * gdb gave it in hex, the `0x` may be left off. A negative `int` may be given as its 32 bits.
 */
export function isRight(typed: string, answer: string): boolean {
  const [given, wanted] = [bare(typed), bare(answer)];
  const number = numberIn(wanted);
  if (number === undefined) return given === wanted;
  const last = given.replace(/^[a-z_].*[ =:]/, '').replace(/(?<=\d),(?=\d{3})/g, '');
  const spellings = wanted.startsWith('0x') ? [last, `0x${last}`] : [last];
  const values = number < 0 ? [number, BigInt.asUintN(32, number)] : [number];
  return spellings.some((each) => values.some((value) => value === numberIn(each)));
}
