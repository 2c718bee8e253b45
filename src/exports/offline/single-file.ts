import type { CheerioAPI } from 'cheerio';
import { escapeScript } from '../../bundle/inline-script.ts';
import { FONT_NOTICE } from '../../drawing/fonts.ts';
import { readText, type BuiltSite } from './built-site.ts';
import { detach, labsOn } from './detach.ts';

/** One lesson as a page that needs nothing else. */
export async function singleFile(
  site: BuiltSite,
  path: string,
  script: string,
): Promise<CheerioAPI> {
  const $ = await detach(site, path, () => undefined);
  $('.site-header nav, .site-footer nav, .onward, .read-first').remove();
  // To keep the file small: its script is at hand to draw the live pictures, and no other needs keys.
  $('svg[data-live] > g').empty();
  $('svg.picture [data-key]').removeAttr('data-key');
  $('.site-footer').append($('<p>').text(FONT_NOTICE));
  for (const lab of new Set(labsOn($).map(([, path]) => path)))
    $('body').append($('<script data-lab>').text(readText(site, lab)));
  $('[data-lab-script]').removeAttr('data-lab-script');
  $('body').append($('<script>').text(escapeScript(script)));
  return $;
}
