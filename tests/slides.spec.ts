import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { load } from 'cheerio';
import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { SITE_DIR } from '../scripts/site.ts';
import { builtPage } from './support/built-page.ts';
import { caseSlugs, download } from './support/downloads.ts';

for (const slug of caseSlugs()) {
  test(`${slug} has a preview, and a deck of at most 40 slides, with a title on every slide and alt text on every picture`, async () => {
    const preview = await sharp(join(SITE_DIR, 'previews', `${slug}.png`)).metadata();
    expect(preview).toMatchObject({ width: 1200, height: 630 });

    const slides = unzipSync(readFileSync(download(`${slug}.pptx`)), {
      filter: ({ name }) => name.startsWith('ppt/slides/slide'),
    });
    const count = Object.keys(slides).length;
    expect(count).toBeLessThanOrEqual(40);
    expect(builtPage(`/cases/${slug}/teach/`).texts('main')[0]).toContain(`has ${count} slides`);
    const descriptions = Object.entries(slides).flatMap(([name, bytes]) => {
      const $ = load(strFromU8(bytes), { xml: true });
      expect($('p\\:ph[type="title"]').closest('p\\:sp').find('a\\:t').text(), name).not.toBe('');
      return $('p\\:pic p\\:cNvPr')
        .toArray()
        .map(({ attribs }) => attribs.descr ?? '');
    });
    expect(descriptions).not.toHaveLength(0);
    for (const alt of descriptions) {
      expect(alt).toMatch(/^[A-Z].+\.$/);
      // A caption's bold has two stars. The kernel's own banners have three.
      expect(alt).not.toMatch(/\bundefined\b|\[object|(?<!\*)\*\*(?!\*)|\]\{/);
    }
  });
}
