/** A figure as a piece of another site's page. */
import { escapeScript } from '../../bundle/inline-script.ts';
import { FONT_NOTICE } from '../../drawing/fonts.ts';
import { Html, markup } from '../../drawing/html.ts';
import type { Theme } from '../../drawing/palette.ts';
import { partsIn, readFrom } from '../figure/on-disk.ts';
import { confine } from './confine.ts';
import { FRAME, FULL_SCREEN, RESET } from './styles.ts';

const RUNTIME_PATH = '/embed/guest.js';
/** It runs before the first figure is parsed, so that no still picture flashes. */
const OPENING_SCRIPT = `customElements.define('unwound-figure', class extends HTMLElement {
  connectedCallback() { this.dataset.script = ''; }
});`;

/** How often each page has asked for each figure, style sheet and script. */
const counts = new WeakMap<object, Map<string, number>>();

function timesBefore(page: object, name: string): number {
  const own = counts.get(page) ?? new Map<string, number>();
  const times = own.get(name) ?? 0;
  counts.set(page, own.set(name, times + 1));
  return times;
}

interface Wanted {
  /** The folder of a built site. */
  site: string;
  lesson: string;
  id: string;
  theme?: Theme;
}

/** `page` is any object that all the figures of one page share. */
export function renderInPage(page: object, { site, lesson, id, theme }: Wanted): string {
  const parts = partsIn(site, lesson, id);
  const isNew = (path: string): boolean => timesBefore(page, path) === 0;
  const read = (path: string): string => readFrom(site, path);
  const script = (path: string): Html => new Html(escapeScript(read(path)));

  const isFirst = isNew(RUNTIME_PATH);
  const sheets = parts.styles.filter(isNew).map(read).join('');
  const css = isFirst
    ? `/* ${FONT_NOTICE} */${confine(RESET + sheets + FRAME)}${FULL_SCREEN}`
    : sheets && confine(sheets);
  // As a module, the runtime waits until every figure and model of the page is there.
  const runtime =
    isFirst &&
    markup`<script>${new Html(OPENING_SCRIPT)}</script><script type="module">${script(RUNTIME_PATH)}</script>`;
  const scripts = parts.scripts
    .filter(isNew)
    .map((path) => markup`<script>${script(path)}</script>`);

  // Every id in a figure starts with this, and a figure that is shown twice needs other ids.
  const prefix = `${lesson}--${id}`;
  const repeat = timesBefore(page, prefix);
  const figure = repeat ? parts.markup.replaceAll(prefix, `${prefix}--${repeat}`) : parts.markup;

  return markup`<div class="unwound not-content" data-pagefind-ignore>${css && markup`<style>${new Html(css)}</style>`}${runtime}${scripts}<unwound-figure lang="en-GB" dir="ltr" data-root data-lesson="${lesson}"${theme && markup` data-theme="${theme}"`}>${new Html(figure)}</unwound-figure></div>`
    .markup;
}
