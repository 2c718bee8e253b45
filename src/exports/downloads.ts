import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { load, type CheerioAPI } from 'cheerio';
import { classicBundle } from '../bundle/classic.ts';
import { modelsFor, pagesOf, readText, type BuiltSite } from './offline/built-site.ts';
import { courseFiles } from './offline/course.ts';
import { singleFile } from './offline/single-file.ts';
import { EDITIONS } from './scorm/manifest.ts';
import { scormFiles } from './scorm/package.ts';
import { streamedZip, zip } from './zip.ts';

const RUNTIME = fileURLToPath(new URL('runtime.ts', import.meta.url));
const PACKAGED = /^\/(?:cases\/([^/]+)|(exam))\/$/;
const KIND_CODE = /[\\/]components[\\/]([^\\/]+)[\\/](?:layout|\w+-element)\.ts$/;

/** The runtime without the kinds that a page does not use, so that a new kind costs it nothing. */
async function runtimeFor($: CheerioAPI): Promise<string> {
  const isUnused = (file: string): boolean => {
    const [, kind] = KIND_CODE.exec(file) ?? [];
    return kind !== undefined && $(`[data-kind="${kind}"]`).length === 0;
  };
  return (await classicBundle(RUNTIME, isUnused)).code;
}

/** Writes each case and note as one file, each case and the exam as SCORM packages, and the course as a zip. */
export async function writeDownloads(site: BuiltSite): Promise<void> {
  const folder = join(site.folder, 'downloads');
  await mkdir(folder, { recursive: true });
  for (const path of pagesOf(site)) {
    const [, theCase, slug = theCase] = PACKAGED.exec(path) ?? [];
    if (!slug) continue;
    const $ = load(readText(site, path));
    const script = modelsFor(site, [slug]) + (await runtimeFor($));
    if (theCase)
      await writeFile(join(folder, `${slug}.html`), (await singleFile(site, path, script)).html());
    if ($('.title-block [data-note]').length > 0) continue;

    for (const edition of EDITIONS) {
      const files = scormFiles(await singleFile(site, path, script), slug, edition);
      await writeFile(join(folder, `${slug}-scorm${edition}.zip`), zip(files));
    }
  }
  await writeFile(join(folder, 'course.zip'), streamedZip(courseFiles(site)));
}
