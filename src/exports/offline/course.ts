import { posix } from 'node:path';
import { RUNTIME_PATH } from '../../bundle/scripts.ts';
import { KIT_PATH } from '../../features/reader/report/protocol.ts';
import { fileOf, modelsFor, pagesOf, readText, type BuiltSite } from './built-site.ts';
import { detach, labsOn } from './detach.ts';

const SCRIPT = '/unwound.js';
const FONT_LICENCE = '/fonts/licence.txt';
/** Search cannot load its index from a file, embeds are for other sites, and the zip holds no downloads. */
const NEEDS_A_SERVER = /^\/(search|embed|downloads)\//;
const LESSON = /^\/(?:cases|primers)\/([^/]+)\/$/;

/** Every page of the course, linked by relative paths, with its name in the zip. */
export async function* courseFiles(site: BuiltSite): AsyncGenerator<[string, string]> {
  const pages = pagesOf(site).filter((path) => !NEEDS_A_SERVER.test(path));
  const slugs = pages.flatMap((path) => LESSON.exec(path)?.[1] ?? []);
  yield [fileOf(SCRIPT), modelsFor(site, slugs) + readText(site, RUNTIME_PATH)];
  for (const path of [FONT_LICENCE, KIT_PATH]) yield [fileOf(path), readText(site, path)];
  const labs = new Set<string>();
  for (const page of pages) {
    const relative = (path: string): string => posix.relative(page, `/${fileOf(path)}`);
    const $ = await detach(site, page, (path) =>
      pages.includes(path) || path === FONT_LICENCE ? relative(path) : undefined,
    );
    for (const [figure, path] of labsOn($)) {
      figure.attr('data-lab-script', relative(path));
      labs.add(path);
    }
    // The reader has a script of its own, which needs only to be told where its kit is.
    const reader = $('[data-kit]').attr('data-kit', relative(KIT_PATH));
    if (reader.length === 0) $('body').append($('<script>').attr('src', relative(SCRIPT)));
    yield [fileOf(page), $.html()];
  }
  for (const path of labs) yield [fileOf(path), readText(site, path)];
}
