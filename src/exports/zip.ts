import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';

export function zip(files: Record<string, string>): Uint8Array {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  );
}

/** Holds one file in memory at a time. Not for SCORM: some LMSs cannot read a streamed zip. */
export async function* streamedZip(
  files: AsyncIterable<[name: string, text: string]>,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for await (const [name, text] of files) {
    const entry = new ZipDeflate(name);
    archive.add(entry);
    entry.push(strToU8(text), true);
    yield* ready.splice(0);
  }
  archive.end();
  yield* ready;
}
