import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** A short name for the contents of some text files, whatever their line ends. */
export function digestOf(files: string[]): string {
  const texts = files.map((file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n'));
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 12);
}
