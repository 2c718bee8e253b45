/** What the page around a figure lets it do. */
import type { DialogOptions } from './render.ts';

/** A guess, since a blocked download fails silently and a frame cannot read its sandbox flags. */
export function downloadsHere(): DialogOptions['downloads'] {
  if (window.parent === window) return 'allowed';
  return window.origin === 'null' && location.protocol !== 'file:' ? 'blocked' : 'uncertain';
}
