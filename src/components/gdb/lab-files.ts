/** A lab's files, as the build reads them and as a browser gets them. */
import { gzipSync } from 'node:zlib';
import { RECORDING_FILE, SOURCE_FILES, type Recording } from '../kit/labs/recording.ts';
import type { Lab } from './session/lab.ts';

/** `read` gives a file of the lab's folder. */
export function labFrom(read: (file: string) => string): Lab {
  const { report, texts, answers, threads, functions } = JSON.parse(
    read(RECORDING_FILE),
  ) as Recording;
  const sources = Object.fromEntries(SOURCE_FILES.map((file) => [file, read(file)]));
  return { report, texts, answers, threads, functions, sources };
}

export function labScriptPath(name: string): string {
  return `/labs/${name}.js`;
}

/**
 * A classic script, since a sandboxed frame or a page on disk may fetch nothing else. It is packed
 * so that a single file can hold it. `load.ts` unpacks it.
 */
export function labScript(name: string, lab: Lab): string {
  const packed = gzipSync(JSON.stringify(lab), { level: 9 }).toString('base64');
  return `(self.unwoundLabs??={})[${JSON.stringify(name)}]="${packed}";\n`;
}
