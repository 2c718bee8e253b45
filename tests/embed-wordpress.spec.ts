import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'cheerio';
import { SITE_DIR } from '../scripts/site.ts';
import { fitFaults } from '../src/audit/fit.ts';
import { embedOfKind, test } from './support/embeds.ts';
import { expect } from './support/test.ts';

const SECRET = 'a1B2c3D4e5';

/** What a WordPress page does with a message from a frame. This runs in the page. */
function listen(secret: string): void {
  const frame = document.querySelector('iframe');
  addEventListener('message', ({ source, data }) => {
    if (source !== frame.contentWindow || data.secret !== secret) return;
    document.querySelector('blockquote').style.display = 'none';
    frame.removeAttribute('style');
    if (data.message === 'height') frame.height = String(Math.min(1000, Math.max(200, data.value)));
    const allowed = () => new URL(data.value).host === new URL(frame.src).host;
    if (data.message === 'link' && allowed() && document.activeElement === frame)
      location.href = data.value;
  });
  frame.contentWindow.postMessage({ message: 'ready', secret }, '*');
}

/** A post, as WordPress makes it from the reply of a site that it does not know. */
function postFor(reply: string): string {
  const $ = load(reply);
  const { src, height } = $('iframe').attr();
  // A theme's column, narrower than the reply asks for.
  const frame = `sandbox="allow-scripts" src="${src}#?secret=${SECRET}" width="620" height="${height}"`;
  if (!reply.startsWith('<blockquote')) return `<iframe ${frame}></iframe>`;
  const hidden = 'style="position: absolute; clip: rect(1px, 1px, 1px, 1px)"';
  return `<blockquote>${$('blockquote').html()}</blockquote><iframe ${hidden} ${frame}></iframe><script>(${listen})('${SECRET}')</script>`;
}

test('WordPress shows a figure at its own height, and follows its credit', async ({
  page,
  host,
  siteUrl,
}) => {
  const file = join(SITE_DIR, embedOfKind('stack'), 'oembed.json');
  const { html, height, provider_url } = JSON.parse(readFileSync(file, 'utf8'));
  const frame = await host.open(postFor(html.replaceAll(provider_url, siteUrl)));
  await expect(page.locator('iframe')).not.toHaveAttribute('height', String(height));
  await expect(page.locator('blockquote')).toHaveCSS('display', 'none');
  await expect.poll(() => fitFaults(frame.locator('[data-figure]'))).toEqual([]);
  await frame.locator('.credit a').click();
  await expect(page).toHaveURL(/\/cases\/.*#/);
});
