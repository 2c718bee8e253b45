import { join } from 'node:path';
import * as pagefind from 'pagefind';

/** Controls, hidden copies of text, and answers that a search result would give away. */
const UNINDEXED = [
  '.live',
  '.figure-head',
  '.popup',
  '.reasons',
  '.stamps',
  '.claim',
  '.contents',
  '.onward',
  '.question-foot',
  '.quiz-foot',
];

/** Indexes the pages that carry `data-pagefind-body`. */
export async function indexSite(folder: string): Promise<void> {
  try {
    const { index, errors } = await pagefind.createIndex({ excludeSelectors: UNINDEXED });
    const added = await index?.addDirectory({ path: folder });
    const written = await index?.writeFiles({ outputPath: join(folder, 'pagefind') });
    const all = [...errors, ...(added?.errors ?? []), ...(written?.errors ?? [])];
    if (all.length > 0) throw new Error(`The search index could not be built: ${all.join('; ')}`);
  } finally {
    await pagefind.close();
  }
}
