/** Finds, without rendering it, the mistakes in a lesson's MDX that would stop a build or spoil its page. */
import { quoted } from '../components/kit/words/quoted.ts';
import { RULES, type Attributes, type Known } from '../components/prose/rules.ts';
import { isHue } from '../drawing/hues.ts';
import { textIn, within, type MdxNode } from './mdx.ts';
import { readLeniently, type LineFault } from './syntax.ts';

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
  if (/=>|\bfunction\b|<\w.*>/s.test(code)) return false;
  const names = code.replace(NO_NAMES, ' ').match(/[A-Za-z_$][\w$]*/g) ?? [];
  return names.some((name) => ![...declared, ...BUILT_IN].includes(name) && !(name in globalThis));
}

function faultsAt(
  nodes: MdxNode[],
  faultIn: (node: MdxNode) => string | false | undefined,
): LineFault[] {
  return nodes.flatMap((node) => {
    const cause = faultIn(node);
    return cause ? { line: node.position?.start.line ?? 1, cause } : [];
  });
}

function declaredIn(nodes: MdxNode[]): string[] {
  return nodes.flatMap(({ type, value = '' }) =>
    type === 'mdxjsEsm' ? (value.match(/\w+/g) ?? []) : [],
  );
}

/** A build looks for these too, since rendering one fails far from its cause. */
export function braceFaults(tree: MdxNode): LineFault[] {
  const nodes = within(tree);
  const declared = declaredIn(nodes);
  return faultsAt(nodes, ({ type, value = '' }) => {
    if (!/^mdx.*Expression$/.test(type) || !usesUnknownName(value, declared)) return undefined;
    const hue = isHue(value) ? ' For a colour, use <Hue of="…">.' : '';
    return `MDX reads {${value}} as code. Write \\{ for a brace, or put it in \`backticks\`.${hue}`;
  });
}

function tagFaults(tree: MdxNode, known: Known): LineFault[] {
  const nodes = within(tree);
  const declared = declaredIn(nodes);
  return faultsAt(nodes, (node) => {
    const { name } = node;
    if (!name || !/^[A-Z]\w*$/.test(name) || declared.includes(name)) return undefined;
    const rule = RULES[name];
    if (!rule) return `<${name}> is not a component. Use one of ${quoted(Object.keys(RULES))}.`;
    const fault = rule(attributesOf(node), textIn(node), known);
    return fault && `<${name}> ${fault}`;
  });
}

/** Unlike Markdown, MDX runs an indented block together as a sentence. */
function indentFaults({ children = [] }: MdxNode, mdx: string): LineFault[] {
  const lines = mdx.split('\n');
  return faultsAt(
    children,
    ({ type, position }) =>
      type === 'paragraph' &&
      /^(?: {4}|\t).*[;{]\s*$/.test(lines[(position?.start.line ?? 0) - 1] ?? '') &&
      'Indenting does not make a block of code here. Put it between a line of ```c and a line of ```.',
  );
}

export function proseFaults(mdx: string, known: Known): LineFault[] {
  const { tree, faults } = readLeniently(mdx);
  const others = tree
    ? [...tagFaults(tree, known), ...braceFaults(tree), ...indentFaults(tree, mdx)]
    : [];
  return [...faults, ...others].sort((a, b) => a.line - b.line);
}
