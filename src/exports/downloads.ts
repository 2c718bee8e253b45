import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pagesOf, scriptFor, type BuiltSite } from './offline/built-site.ts';
import { courseFiles } from './offline/course.ts';
import { singleFile } from './offline/single-file.ts';
import { EDITIONS } from './scorm/manifest.ts';
import { scormFiles } from './scorm/package.ts';
import { streamedZip, zip } from './zip.ts';

/** Writes each case as one file and as SCORM packages, and the whole course as a zip. */
export async function writeDownloads(site: BuiltSite): Promise<void> {
  const folder = join(site.folder, 'downloads');
  await mkdir(folder, { recursive: true });
  for (const path of pagesOf(site)) {
    const [, slug] = /^\/cases\/([^/]+)\/$/.exec(path) ?? [];
    if (!slug) continue;
    const script = scriptFor(site, [slug]);
    const plain = await singleFile(site, path, script);
    await writeFile(join(folder, `${slug}.html`), plain.html());

    for (const edition of EDITIONS) {
      const files = scormFiles(await singleFile(site, path, script), slug, edition);
      await writeFile(join(folder, `${slug}-scorm${edition}.zip`), zip(files));
    }
  }
  await writeFile(join(folder, 'course.zip'), streamedZip(courseFiles(site)));
}
