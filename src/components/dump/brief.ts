/** Shortens the rows of WinDbg's `kv`, which on x64 are mostly words that a lesson does not read. */

const ARGUMENTS = /: (?:[\da-f-]{8}`[\da-f-]{8} ){4}: /i;
const FOLDERS = /(?<=\[)[a-z]:\\.*(?=\\)/i;

/** The row with `…` for its four argument words and for the folders of its source file. */
export function brief(row: string): string {
  return row.replace(ARGUMENTS, '… ').replace(FOLDERS, '…');
}
