/** Control characters, and the marks that reorder text. */
// eslint-disable-next-line no-control-regex -- they are what it looks for
const UNPRINTABLE = /[\0-\t\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** A crash or a file name may hold escape codes, which a terminal would obey. */
function escaped(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function print(text: string): void {
  process.stdout.write(`${escaped(text)}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${escaped(text)}\n`);
}
