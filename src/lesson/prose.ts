/** Finds, without rendering it, the mistakes in a lesson's MDX that would stop a build. */
import { quoted } from '../components/kit/words/quoted.ts';
import { RULES, type Attributes, type Known } from '../components/prose/rules.ts';
import { textIn, treeOf, within, type MdxNode } from './mdx.ts';

function attributesOf({ attributes = [] }: MdxNode): Attributes {
  return Object.fromEntries(
    attributes.map(({ name = '', value }) => [name, typeof value === 'string' ? value : null]),
  );
}

/** What every MDX page can name, beside JavaScript's globals. */
const BUILT_IN = 'props frontmatter true false null typeof new in instanceof void'.split(' ');
const NO_NAMES = /\/\*.*?\*\/|\/\/[^\n]*|(["'`])(?:\\.|.)*?\1|\.\s*\w+|\b\d\w*|\w+\s*:/gs;

/** Whether braces hold what is likelier C or prose than code. A function or a tag is let through. */
function usesUnknownName(code: string, declared: string[]): boolean {
  if (/=>|<\w.*>/s.test(code)) return false;
  const names = code.replace(NO_NAMES, ' ').match(/[A-Za-z_$][\w$]*/g) ?? [];
  return names.some((name) => ![...declared, ...BUILT_IN].includes(name) && !(name in globalThis));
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
      if (!usesUnknownName(value, declared)) return undefined;
      return `MDX reads {${value}} as code. Write \\{ for a brace. For a colour, use <Hue of="…">.`;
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
