/** Reads the lessons' files from disk, for code that runs without Vite. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { EVERY_FOLDER, patternsFor, type Files } from './files.ts';
import { filesIn } from './glob.ts';
import { shipmentFor, type Choice } from './shipped.ts';

export function filesOnDisk(
  root: string,
  choice: Choice = { cases: 'none', primers: 'none' },
): Files {
  const shipment = shipmentFor(root, choice);
  const patterns = patternsFor(EVERY_FOLDER);
  function each<T>(sort: keyof typeof patterns, open: (file: string) => T): Record<string, T> {
    const own = filesIn(root, patterns[sort]).map((key) => [key, join(root, key)] as const);
    const all = [...Object.entries(shipment[sort]), ...own];
    return Object.fromEntries(all.map(([key, file]) => [key, open(file)]));
  }
  return {
    shipped: shipment.shipped,
    texts: each('texts', (file) => readFileSync(file, 'utf8')),
    modules: each('modules', (file) => () => import(/* @vite-ignore */ pathToFileURL(file).href)),
  };
}
