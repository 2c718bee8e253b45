/** What the build's index holds, and what a link to one of its passages looks like. */

export const INDEX_PATH = '/search/index.json';

/** A section of a page, a glossary entry, a caption, a dump or a stack frame. */
export interface Passage {
  /** The title and the path of its page. */
  page: string;
  path: string;
  /** The heading, term or figure that it stands under. */
  title: string;
  anchor: string;
  /** The step that shows it, as a figure's link names it, from the `?`. */
  step?: string;
  text: string;
  /** The term that it defines, the page that it opens, or the function whose frame it is. */
  named?: { name: string; as: 'definition' | 'page' | 'frame' };
}

export interface KnownStop {
  code: number;
  name: string;
  meaning: string;
}

export interface SearchIndex {
  passages: Passage[];
  stopCodes: KnownStop[];
}

/** What no passage includes: controls, hidden copies of text, and questions with their answers. */
export const UNSEARCHED = [
  'script',
  'nav',
  'summary',
  'unwound-gdb',
  'unwound-marking',
  'unwound-playground',
  'unwound-questions',
  '.figure-head',
  '.still',
  '.popup',
  '.claim',
  '[data-unsearched]',
].join();

/** `landing.ts` finds each of `marks` after the anchor, and brings the first into view. */
export function passageLink(
  { path, anchor, step }: Pick<Passage, 'path' | 'anchor' | 'step'>,
  marks: string[],
): string {
  const query = new URLSearchParams(step);
  for (const mark of marks) query.append('mark', mark);
  return `${path}${query.size > 0 ? `?${query}` : ''}${anchor && `#${anchor}`}`;
}
