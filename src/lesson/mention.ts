/** Finds where a lesson's prose uses some words, so that a link can open the lesson there. */
import { WORD } from '../components/kit/words/word.ts';
import { textIn, treeOf, within, type MdxNode } from './mdx.ts';

export interface Mention {
  /** The index of the heading above it, or -1. */
  heading: number;
  /** As the lesson writes them. */
  words: string;
}

const PROSE = ['paragraph', 'tableCell'];

/** In any case, singular or plural. Words in bold are being defined, so they come first. */
export function mentionIn(mdx: string, phrase: string): Mention | undefined {
  const words = phrase.match(WORD)?.join('\\W+');
  const nodes = within(treeOf(mdx));
  const find = (isWanted: (node: MdxNode) => boolean, pattern: string): Mention | undefined => {
    let heading = -1;
    for (const node of nodes) {
      if (node.type === 'heading') heading++;
      const match = isWanted(node) && new RegExp(pattern, 'i').exec(textIn(node));
      if (match) return { heading, words: match[0] };
    }
    return undefined;
  };
  return (
    find(({ type }) => type === 'strong', `^${words}(e?s)?$`) ??
    find(({ type }) => PROSE.includes(type), `\\b${words}(e?s)?\\b`)
  );
}
