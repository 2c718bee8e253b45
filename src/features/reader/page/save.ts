import { part, parts } from '../../../components/kit/page/dom.ts';
import type { Player } from '../../../components/kit/player/element.ts';
import { FONT_NOTICE } from '../../../drawing/fonts.ts';
import { Html, markup } from '../../../drawing/html.ts';
import { download } from '../../share/download.ts';
import { svgFile } from '../../share/files.ts';
import { SAVED_FILE_POLICY } from '../../share/lone-page.ts';
import { STACK_PLAYER, type Shown } from '../report/protocol.ts';
import { loadKit } from './kit.ts';

/** Characters that XML forbids. One of them would make the whole SVG unreadable. */
const NOT_XML = /[\ufffe\uffff]/g;

function fileName(title: string): string {
  return (title.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-').slice(0, 60);
}

export async function saveSvg({ title }: Shown): Promise<void> {
  const player = part<Player>(document, STACK_PLAYER);
  const { step } = player.position;
  const { picture } = await player.showing();
  const svg = (await svgFile(picture, title)).replace(NOT_XML, '\ufffd');
  download(`${fileName(title)}-step-${step + 1}.svg`, 'image/svg+xml', svg);
}

export async function saveHtml(shown: Shown): Promise<void> {
  const report = document.createElement('template');
  report.innerHTML = shown.markup;
  for (const element of parts(report.content, '[data-live-only]')) element.remove();
  // A link into this computer would be dead for anyone else, and would give away a path.
  for (const link of parts<HTMLAnchorElement>(report.content, 'a')) {
    if (link.protocol === 'file:' || /^(localhost|127\.0\.0\.1)$/.test(link.hostname)) {
      link.replaceWith(link.text);
    }
  }
  const styles = parts(document, 'style').map(({ outerHTML }) => new Html(outerHTML));
  const { viewer } = await loadKit();
  const file = markup`<!doctype html>
<html lang="en-GB"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${SAVED_FILE_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${shown.title} · Unwound</title>${styles}
<script>document.documentElement.dataset.script = ''</script></head>
<body><main class="prose report"><h1 class="visually-hidden">A crash, read by Unwound</h1>${new Html(report.innerHTML)}</main>
<footer class="site-footer"><p>Read by Unwound, from the crash’s text alone.</p><p>${FONT_NOTICE}</p></footer>
<script>${new Html(viewer)}</script></body></html>`;
  download(`${fileName(shown.title)}.html`, 'text/html', file.markup);
}
