/** What the page around a figure lets it do. */
import type { DialogOptions } from './render.ts';

/** A guess, since a blocked download fails silently and a frame cannot read its sandbox flags. */
export function downloadsHere(): DialogOptions['downloads'] {
  if (window.parent === window) return 'allowed';
  return window.origin === 'null' && location.protocol !== 'file:' ? 'blocked' : 'uncertain';
}

/** Gives the status to show. If the clipboard is blocked, the text is left selected. */
export async function copyToClipboard(field: HTMLTextAreaElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(field.value);
    return 'Copied';
  } catch {
    field.focus();
    field.select();
    return `Selected. Press ${navigator.userAgent.includes('Mac') ? 'Command' : 'Ctrl'}+C to copy.`;
  }
}
