/** A crash text's lines, whichever line ends it was saved with. */
export function linesOf(text: string): string[] {
  return text.trimEnd().split(/[ \t]*\r?\n/);
}
