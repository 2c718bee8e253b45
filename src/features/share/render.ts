/** The Share button's note and the Embed dialog as HTML, which `note.ts` and `dialog.ts` fill in. */
import { markup, type Html } from '../../drawing/html.ts';
import type { Noun } from './noun.ts';
import { resizeSnippet } from './snippet.ts';

interface NoteOptions {
  noun: Noun;
  link: string;
  copied: boolean;
}

export interface DialogOptions {
  noun: Noun;
  /** The address of the figure's own page. An offline copy may not know it. */
  embed?: string;
  linksToFile: boolean;
  /** Whether the parts of the figure's own file can be fetched. */
  savesFile: boolean;
  downloads: 'allowed' | 'uncertain' | 'blocked';
}

const FILE_WARNING = markup`<p>This link names a file, so it works only on this computer.</p>`;
const SAVE_FILE = markup`<section><div class="share-row"><h3>Live, in a file</h3><span role="status"></span><button type="button" data-file>Save as one HTML file</button></div></section>`;
const THEMES = { '': 'Automatic', light: 'Light', dark: 'Dark' };
const DOWNLOAD_NOTES = {
  allowed: 'Use the PNG in PowerPoint and Google Slides. The SVG carries its fonts.',
  uncertain: 'If nothing is saved, this page blocks downloads. Right-click the picture to copy it.',
  blocked: 'This page blocks downloads. Right-click the picture to copy it.',
};

function field(name: string, label: string, rows: number): Html {
  return markup`<div class="share-row"><label for="share-${name}">${label}</label><span role="status"></span><button type="button" data-copy="${name}" aria-label="Copy ${name}">Copy</button></div>
<textarea id="share-${name}" rows="${rows}" readonly spellcheck="false"></textarea>`;
}

function frame({ embed }: DialogOptions): Html {
  if (!embed) {
    return markup`<p>This copy of the lesson has no web address to put in a frame. Use the picture, or press Share on the course’s site.</p>`;
  }
  return markup`${field('code', 'Live, in a wiki, course or web slide', 4)}
<p>Optional: to fit the frame’s height to the figure, add <code>${resizeSnippet(embed)}</code> to your page.</p>`;
}

function picture({ downloads }: DialogOptions): Html {
  const saves = ['PNG', 'SVG'].map(
    (format) =>
      markup`<a class="button" data-save="${format.toLowerCase()}" hidden>Save ${format}</a>`,
  );
  return markup`<div class="share-row"><h3>As a picture</h3><span role="status"></span>${downloads !== 'blocked' && saves}</div>
<img alt="" hidden><p hidden>${DOWNLOAD_NOTES[downloads]}</p>`;
}

export function renderNote({ noun, link, copied }: NoteOptions): Html {
  const byHand = markup`<textarea aria-label="Link to this ${noun}" rows="3" readonly spellcheck="false">${link}</textarea>`;
  return markup`<p role="status"></p>${!copied && byHand}${link.startsWith('file:') && FILE_WARNING}
<button type="button" aria-haspopup="dialog">Embed or save</button>`;
}

export function renderDialog(options: DialogOptions): Html {
  const themes = Object.entries(THEMES).map(
    ([theme, label]) =>
      markup`<label><input type="radio" name="share-theme" value="${theme}"${!theme && markup` checked`}> ${label}</label>`,
  );
  return markup`<header class="share-row"><h2 id="share-title">Embed this ${options.noun}</h2><button type="button" data-close>Close</button></header>
<div class="share-themes" role="radiogroup" aria-label="Theme"><span aria-hidden="true">Theme</span>${themes}</div>
<section>${frame(options)}</section>${options.embed && options.savesFile && SAVE_FILE}
<section>${field('link', `Link to this ${options.noun}`, 1)}${options.linksToFile && FILE_WARNING}</section>
<section class="share-picture">${picture(options)}</section>`;
}
