/** The few marks that captions and notes may use: `code`, **bold** and [words]{hue}. */
import { markup, type Html } from '../../../drawing/html.ts';
import { isHue } from '../../../drawing/hues.ts';
import type { Claim } from './claims.ts';

const SPAN = /`((?:[^`]|(?<=[0-9a-f]{8})`(?=[0-9a-f]{8}))+)`|\*\*(.+?)\*\*|\[([^\]]+)\]\{(\w+)\}/g;

/** Makes quotes curly. Straight after a mark such as `code`, a leading quote is a closing one. */
function typeset(words: string, followsMark: boolean): string {
  return words
    .replace(followsMark ? /([\s(])"/g : /(^|[\s(])"/g, '$1“')
    .replaceAll('"', '”')
    .replaceAll("'", '’');
}

/** Code with nowhere to break can flow as text, and so keep the comma that follows it. */
export function isOneWord(code: string): boolean {
  return /^[\w.#]+$/.test(code);
}

export function inline(source: string): Html {
  const parts: (Html | string)[] = [];
  let done = 0;
  for (const match of source.matchAll(SPAN)) {
    const [whole, code, bold, words = '', hue = ''] = match;
    parts.push(typeset(source.slice(done, match.index), done > 0));
    done = match.index + whole.length;
    if (code) parts.push(markup`<code${isOneWord(code) && markup` data-word`}>${code}</code>`);
    else if (bold) parts.push(markup`<strong>${inline(bold)}</strong>`);
    else if (isHue(hue)) parts.push(markup`<b class="hue-${hue}">${inline(words)}</b>`);
    else throw new Error(`"${hue}" is not a hue. Use fault, time, focus, or actor1 to actor5.`);
  }
  return markup`${parts}${typeset(source.slice(done), done > 0)}`;
}

export function plain(source: string): string {
  return source.replace(
    SPAN,
    (_, code?: string, bold?: string, words?: string) => code ?? plain(bold ?? words ?? ''),
  );
}

/** A sentence and the mark that says how we know it. */
export function claimed(source: string, claim?: Claim): Html {
  return markup`${inline(source)}${claim && markup` <span class="claim">${claim}</span>`}`;
}
