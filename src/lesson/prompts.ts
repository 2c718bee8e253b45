/** The prompts that `unwound new` leaves for an author. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from './glob.ts';
import { lineList, linesMatching } from './line-numbers.ts';

const PROMPT = /(?<![A-Za-z])TODO(?![A-Za-z])/;

/** Each names a file of the folder, and the lines in it that still say TODO. */
export function promptsIn(root: string, folder: string): string[] {
  return filesIn(root, `${folder}/**/*.{ts,mdx}`).flatMap((file) => {
    const lines = linesMatching(readFileSync(join(root, file), 'utf8').split('\n'), PROMPT);
    return lines.length > 0 ? `${file}: TODO on ${lineList(lines)}` : [];
  });
}

/** The same prompts, as the faults that they are in a published case. */
export function unwritten(prompts: string[]): string[] {
  return prompts.map((prompt) => `${prompt}. Write this part, or set "draft: true" in index.mdx.`);
}
