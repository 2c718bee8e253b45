import { markup, type Html } from '../../../drawing/html.ts';
import { claimed } from '../words/inline.ts';
import type { Step } from './scene.ts';

/** A caption's words, its claim and its link. */
export function told({ caption, claim, onward }: Step): Html {
  // In a frame the link leads to the lesson, which must not open inside the frame.
  const target = onward && !onward.href.startsWith('#') && markup` target="_blank"`;
  const link =
    onward && markup` <a class="caption-link" href="${onward.href}"${target}>${onward.label}</a>`;
  return markup`${claimed(caption, claim)}${link}`;
}
