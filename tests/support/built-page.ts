import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { load } from 'cheerio';
import { SITE_DIR } from '../../scripts/site.ts';

const BASE = posix.join('/', process.env.BASE_PATH ?? '', '/');

/** A page as the build wrote it, for the checks that need no browser. */
export function builtPage(path: string) {
  const $ = load(readFileSync(join(SITE_DIR, path, 'index.html'), 'utf8'));
  return {
    /** Hidden text counts too. */
    texts: (selector: string) =>
      $(selector)
        .toArray()
        .map((each) => $(each).text()),
    /** As paths from the site's base. */
    links: (selector: string) =>
      $(selector)
        .toArray()
        .map(({ attribs }) => attribs.href.replace(BASE, '/')),
  };
}
