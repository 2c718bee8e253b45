/** What a lesson's MDX shows, in order. A fold is an aside, and is left out. */
import { attribute, treeOf, type MdxNode } from '../../lesson/mdx.ts';
import { claimRun, hueStyle, styled, wordsOf, type Paragraph } from './runs.ts';

export type OutlineBlock =
  | { kind: 'heading'; text: string }
  | { kind: 'prose'; runs: Paragraph }
  | { kind: 'list'; items: Paragraph[] }
  | { kind: 'code'; language: string; text: string }
  | { kind: 'figure'; id: string }
  | { kind: 'finding'; is: string; paragraphs: Paragraph[] };

function runsIn(node: MdxNode): Paragraph {
  const { type, name, value = '', children = [] } = node;
  if (type === 'text') return [{ text: value.replace(/\s+/g, ' ') }];
  if (type === 'inlineCode' || type === 'code') return [{ text: value, mono: true }];
  const inside: Paragraph = [];
  for (const child of children) {
    const last = inside.at(-1);
    // A claim's mark brings its own space.
    if (child.name === 'Claim' && last) last.text = last.text.trimEnd();
    inside.push(...runsIn(child));
  }
  if (name === 'Claim') return [claimRun(attribute(node, 'is'))];
  if (name === 'Hue') return styled(inside, hueStyle(attribute(node, 'of')));
  if (type === 'strong') return styled(inside, { bold: true });
  return type === 'emphasis' ? styled(inside, { italic: true }) : inside;
}

function paragraphsIn(node: MdxNode): Paragraph[] {
  if (node.type === 'paragraph' || node.type === 'code') return [runsIn(node)];
  const { children = [] } = node;
  if (node.type === 'tableRow')
    return [children.flatMap((cell) => [{ text: ' · ' }, ...runsIn(cell)]).slice(1)];
  return children.flatMap(paragraphsIn);
}

function blocksOf(node: MdxNode): OutlineBlock[] {
  if (node.type === 'heading') return [{ kind: 'heading', text: wordsOf(runsIn(node)) }];
  if (node.type === 'code')
    return [{ kind: 'code', language: node.lang ?? '', text: node.value ?? '' }];
  if (node.type === 'list') return [{ kind: 'list', items: paragraphsIn(node) }];
  if (node.name === 'Figure') return [{ kind: 'figure', id: attribute(node, 'id') }];
  if (node.name === 'Reveal') return (node.children ?? []).flatMap(blocksOf);
  if (node.name === 'Fold') return [];
  if (node.name === 'Finding') {
    const paragraphs = paragraphsIn(node);
    const is = attribute(node, 'is');
    return [{ kind: 'finding', is, paragraphs: paragraphs[0] ? paragraphs : [runsIn(node)] }];
  }
  // A finding that is written on one line is parsed as part of a paragraph.
  const findings = node.children?.filter(({ name }) => name === 'Finding') ?? [];
  if (findings.length > 0) return findings.flatMap(blocksOf);
  return paragraphsIn(node).map((runs) => ({ kind: 'prose', runs }));
}

export function outlineOf(mdx: string): OutlineBlock[] {
  const root = treeOf(mdx, { smartPunctuation: true });
  return (root.children ?? []).flatMap(blocksOf);
}
