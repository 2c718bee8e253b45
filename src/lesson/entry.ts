/** The front matter and text of a folder's `index.mdx`, read without loading the lesson's code. */
import { posix } from 'node:path';
import { parseFrontmatter } from 'astro/markdown';
import type { z } from 'astro/zod';
import { parsed } from '../components/kit/define/fields.ts';
import { blaming } from '../components/kit/define/lesson-error.ts';
import { isOmitted, type COLLECTIONS, type Files } from './files.ts';
import { SCHEMAS, type CaseFacts } from './front-matter.ts';

type Collection = keyof typeof SCHEMAS;
type Facts = { [Name in Collection]: z.output<(typeof SCHEMAS)[Name]> } & { cases: CaseFacts };

export type Entry<Name extends Collection = Collection> = {
  [Each in Name]: {
    collection: Each;
    /** The folder's own name. */
    id: string;
    /** From the site's root, such as `content/cases/my-crash`. */
    folder: string;
    /** It is one of Unwound's lessons, in a team's casebook. */
    borrowed: boolean;
    data: Facts[Each];
    /** The MDX under the front matter. */
    body: string;
  };
}[Name];

export type CourseEntry = Entry<'cases' | 'primers'>;

function split(mdx: string): ReturnType<typeof parseFrontmatter> {
  try {
    return parseFrontmatter(mdx);
  } catch (error) {
    const [cause] = (error as Error).message.split('\n');
    throw new Error(
      `The front matter is not valid YAML: ${cause?.replace(/:$/, '')}. Put quotes round a value that holds ": " or starts with a mark.`,
      { cause: error },
    );
  }
}

function caseFacts(files: Files, frontmatter: unknown, borrowed: boolean): CaseFacts {
  const facts = parsed(SCHEMAS.cases, frontmatter);
  return {
    ...facts,
    primers: facts.primers?.filter((id) => !isOmitted(files, `/primers/${id}/`)),
    modelWritten: !facts.author && (borrowed || !files.shipped),
  };
}

/** A note lies among the cases, so that it keeps its address if it grows into one. */
export function entryAt(files: Files, folder: string): Entry {
  return blaming(`${folder}/index.mdx`, () => {
    const { frontmatter, content } = split(files.texts[`${folder}/index.mdx`] ?? '');
    const [, collection, id = ''] = folder.split('/');
    const borrowed = files.shipped?.included.includes(folder) ?? false;
    const entry = { id, folder, borrowed, body: content };
    if (collection === 'pages')
      return { ...entry, collection, data: parsed(SCHEMAS.pages, frontmatter) };
    if (collection === 'primers')
      return { ...entry, collection, data: parsed(SCHEMAS.primers, frontmatter) };
    if (frontmatter.note === true)
      return { ...entry, collection: 'notes', data: parsed(SCHEMAS.notes, frontmatter) };
    return { ...entry, collection: 'cases', data: caseFacts(files, frontmatter, borrowed) };
  });
}

/** The entries in one folder of `content/`. */
export function entriesIn(files: Files, parent: (typeof COLLECTIONS)[number]): Entry[] {
  return Object.keys(files.texts)
    .filter((file) => file.startsWith(`content/${parent}/`) && file.endsWith('/index.mdx'))
    .map((file) => entryAt(files, posix.dirname(file)));
}

/** The address of its page, from the site's root. */
export function pagePath({ collection, id }: Entry): string {
  if (collection === 'notes') return `/cases/${id}/`;
  if (collection !== 'pages') return `/${collection}/${id}/`;
  return id === 'home' ? '/' : `/${id}/`;
}
