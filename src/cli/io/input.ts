import { createReadStream } from 'node:fs';
import { CrashError, decodeText, LARGEST_INPUT } from '../../crash/index.ts';
import { CommandError } from './errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'It is a folder. Give a file of text.',
  EACCES: 'You do not have permission to read it.',
};

/** Stops just past the limit, so that a vmcore or an endless pipe is refused at once. */
async function readBytes(file: string): Promise<Buffer> {
  // One large buffer uses memory only as it fills, whereas joining chunks would need twice as much.
  const bytes = Buffer.allocUnsafe(LARGEST_INPUT + 1);
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    size += (chunk as Buffer).copy(bytes, size);
    if (size > LARGEST_INPUT) break;
  }
  return bytes.subarray(0, size);
}

/** Hands the text of a file, or of standard input for `-`, to `read`. Errors name the file. */
export async function fromFile<T>(
  file: string,
  read: (text: string) => T | Promise<T>,
): Promise<T> {
  const name = file === '-' ? 'standard input' : `"${file}"`;
  try {
    return await read(decodeText(await readBytes(file)));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code && !(error instanceof CrashError)) throw error;
    throw new CommandError(`Cannot read ${name}. ${CAUSES[code ?? ''] ?? message}`);
  }
}
