/** The front matter and text of a folder's `index.mdx`, read without loading the lesson's code. */
import { parseFrontmatter } from 'astro/markdown';
import type { z } from 'astro/zod';
import { parsed } from '../components/kit/define/fields.ts';
import { blaming } from '../components/kit/define/lesson-error.ts';
import type { COLLECTIONS, Files } from './files.ts';
import { SCHEMAS } from './front-matter.ts';

type Collection = (typeof COLLECTIONS)[number];
type Facts = { [Name in Collection]: z.output<(typeof SCHEMAS)[Name]> };

export type Entry<Name extends Collection = Collection> = {
  [Each in Name]: {
    collection: Each;
    /** The folder's own name. */
    id: string;
    /** From the site's root, such as `content/cases/my-crash`. */
    folder: string;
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
      `The front matter is not valid YAML: ${cause}. Put quotes round a value that holds ": " or starts with a mark.`,
      { cause: error },
    );
  }
}

export function entryOf<Name extends Collection>(
  { texts }: Files,
  collection: Name,
  id: string,
): Entry<Name> {
  const schemas: { [Each in Collection]: z.ZodType<Facts[Each]> } = SCHEMAS;
  const folder = `content/${collection}/${id}`;
  return blaming(`${folder}/index.mdx`, () => {
    const { frontmatter, content } = split(texts[`${folder}/index.mdx`] ?? '');
    const data = parsed(schemas[collection], frontmatter);
    return { collection, id, folder, data, body: content };
  });
}

export function entriesIn<Name extends Collection>(files: Files, collection: Name): Entry<Name>[] {
  return Object.keys(files.texts).flatMap((file) => {
    const [, parent, id = '', name] = file.split('/');
    return parent === collection && name === 'index.mdx' ? [entryOf(files, collection, id)] : [];
  });
}

/** The address of its page, from the site's root. */
export function pagePath({ collection, id }: Entry): string {
  if (collection !== 'pages') return `/${collection}/${id}/`;
  return id === 'home' ? '/' : `/${id}/`;
}
