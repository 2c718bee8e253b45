import { posix } from 'node:path';
import type { Files } from './files.ts';

const FENCE = /^\ufeff?---.*$/m;
const DRAFT = /^(?:\s*|\{(?:.*,)?\s*)["']?draft["']?\s*:(?!\s*false\b)/im;

/** Parses no YAML, so that a broken draft is still a draft. Any value but `false` makes one. */
export function isDraft(mdx: string): boolean {
  const [before = '', frontMatter = ''] = mdx.split(FENCE, 2);
  return DRAFT.test(`${before}\n${frontMatter}`);
}

/** Such as `content/cases/my-crash`. */
export function publishedFolders({ texts }: Files): string[] {
  return Object.entries(texts)
    .filter(([file, text]) => file.endsWith('/index.mdx') && !isDraft(text))
    .map(([file]) => posix.dirname(file));
}
