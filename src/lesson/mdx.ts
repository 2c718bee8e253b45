/** Reads a lesson's MDX without rendering it. */
import { mdxToMdast } from 'satteri';

/** The fields that we read from the nodes of an MDX syntax tree. */
export interface MdxNode {
  type: string;
  name?: string | null;
  value?: string;
  lang?: string | null;
  attributes?: { name?: string; value?: unknown }[];
  children?: MdxNode[];
  position?: { start: { line: number } };
}

export function treeOf(mdx: string, { smartPunctuation = false } = {}): MdxNode {
  try {
    // The cast is safe: only directives have attributes of another shape, and they are off.
    return mdxToMdast(mdx, { features: { smartPunctuation } }) as MdxNode;
  } catch (error) {
    throw new Error(
      `The text is not valid MDX: ${(error as Error).message}. Close each tag, and write \\< or \\{ for the character itself.`,
      { cause: error },
    );
  }
}

/** A node and all that it holds, in reading order. */
export function within(node: MdxNode): MdxNode[] {
  return [node, ...(node.children ?? []).flatMap(within)];
}

export function textIn(node: MdxNode): string {
  return within(node)
    .map(({ value }) => value ?? '')
    .join('');
}

/** Empty if it is missing, or is an expression. */
export function attribute({ attributes = [] }: MdxNode, name: string): string {
  const value = attributes.find((each) => each.name === name)?.value;
  return typeof value === 'string' ? value : '';
}

function tags(mdx: string, name: string): MdxNode[] {
  return within(treeOf(mdx)).filter((node) => node.name === name);
}

/** In reading order, each once. */
export function figureIds(mdx: string): string[] {
  return [...new Set(tags(mdx, 'Figure').map((node) => attribute(node, 'id')))];
}

export function termNames(mdx: string): string[] {
  return tags(mdx, 'Term').map((node) => attribute(node, 'of') || textIn(node));
}
