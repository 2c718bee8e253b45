import { markup, type Html } from '../../drawing/html.ts';
import { UPTIME } from './uptime.ts';

const FOLDERS = /^(\[[a-z]:\\.*\\)(.+)$/i;

/** A narrow screen wraps a line between tokens, inside one only if it is longer than a row, and hides a path's folders. */
export function tokens(text: string): (Html | string)[] {
  return text.split(/(\s+|(?<=>)(?=\{)|(?<=,|::)|(?=<lambda_))/).map((token) => {
    if (!token) return markup`<wbr>`;
    const [, folders, file] = FOLDERS.exec(token) ?? [];
    if (folders)
      return markup`<span class="token"><span class="folders">${folders}</span>${file}</span>`;
    return token.trim() ? markup`<span class="token">${token}</span>` : token;
  });
}

/** A phone also hides the timestamp before a line, which would take a third of its width. */
export function printedLine(text: string): (Html | string)[] {
  const [, uptime, rest = text] = UPTIME.exec(text) ?? [];
  return [...(uptime ? [markup`<span class="uptime">${uptime}</span>`] : []), ...tokens(rest)];
}
