/** Finds, without rendering it, the mistakes in a lesson's MDX that would stop a build. */
import { quoted } from '../components/kit/words/quoted.ts';
import { RULES, type Attributes, type Known } from '../components/prose/rules.ts';
import { textIn, treeOf, within, type MdxNode } from './mdx.ts';

function attributesOf({ attributes = [] }: MdxNode): Attributes {
  return Object.fromEntries(
    attributes.map(({ name = '', value }) => [name, typeof value === 'string' ? value : null]),
  );
}

/** Throws if the text is not MDX. */
export function proseFaults(mdx: string, known: Known): { line: number; cause: string }[] {
  const nodes = within(treeOf(mdx));
  const declared = nodes.flatMap(({ type, value = '' }) =>
    type === 'mdxjsEsm' ? (value.match(/\w+/g) ?? []) : [],
  );
  function faultIn(node: MdxNode): string | undefined {
    const { type, name, value = '' } = node;
    if (/^mdx.*Expression$/.test(type)) {
      const [, word] = /^\s*([A-Za-z_]\w*)\s*$/.exec(value) ?? [];
      if (!word || declared.includes(word)) return undefined;
      return `MDX reads {${word}} as code. Write \\{ for a brace. For a colour, use <Hue of="…">.`;
    }
    if (!name || !/^[A-Z]\w*$/.test(name) || declared.includes(name)) return undefined;
    const rule = RULES[name];
    if (!rule) return `<${name}> is not a component. Use one of ${quoted(Object.keys(RULES))}.`;
    const fault = rule(attributesOf(node), textIn(node), known);
    return fault && `<${name}> ${fault}`;
  }
  return nodes.flatMap((node) => {
    const cause = faultIn(node);
    return cause ? { line: node.position?.start.line ?? 1, cause } : [];
  });
}
