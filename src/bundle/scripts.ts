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

/** Either sequence, even in a string, would change where the HTML parser ends the script. */
export function escapeScript(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, '\\x3C');
}

/** Keeps a cached script or stylesheet from meeting a newer page. */
export function versioned(path: string, content: string): string {
  return `${path}?v=${createHash('sha256').update(content).digest('hex').slice(0, 8)}`;
}
