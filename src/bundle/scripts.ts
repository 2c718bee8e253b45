/** Ways to hand a bundled script to a page. */
import { createHash } from 'node:crypto';

/** The variable in which a classic script leaves its default export. */
export const EXPORTED = 'unwoundExport';

/** The script that every embed and every copy of a lesson runs. */
export const RUNTIME_PATH = '/embed/runtime.js';

/** A lesson's own script, which holds its model and comes before the runtime. */
export function lessonScriptPath(slug: string): string {
  return `/embed/${slug}/figures.js`;
}

/** Adds a hash of the content, so that a new page never gets an old file from the cache. */
export function versioned(path: string, content: string): string {
  return `${path}?v=${createHash('sha256').update(content).digest('hex').slice(0, 8)}`;
}
