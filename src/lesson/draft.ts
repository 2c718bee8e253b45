import { posix } from 'node:path';
import type { Files } from './files.ts';

const FENCE = /^\ufeff?---.*$/m;
const DRAFT = /^(?:\s*|\{(?:.*,)?\s*)["']?draft["']?\s*:(?!\s*false\b)/im;

/** True if `draft` has any value but `false`. A pattern, so that invalid YAML cannot hide a draft. */
export function isDraft(mdx: string): boolean {
  const [before = '', frontMatter = ''] = mdx.split(FENCE, 2);
  return DRAFT.test(`${before}\n${frontMatter}`);
}

/** The folders that are not drafts, such as `content/cases/my-crash`. */
export function publishedFolders({ texts }: Files): string[] {
  return Object.entries(texts)
    .filter(([file, text]) => file.endsWith('/index.mdx') && !isDraft(text))
    .map(([file]) => posix.dirname(file));
}
