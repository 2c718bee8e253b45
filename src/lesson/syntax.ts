/** The parser stops at a text's first fault of syntax. This finds the others too. */
import { treeOf, type MdxNode } from './mdx.ts';

export interface LineFault {
  line: number;
  cause: string;
}

/** Astro allows blank lines before it, and the parser does not. */
const FRONT_MATTER = /^\s*---[^]*?\n---/;
const QUOTED = 50;
const ADVICE =
  'Write \\< or \\{ for the character itself, put code in `backticks` or between lines of ```, and end a tag that holds nothing with />.';

/** The tree is that of the text without its faulty lines' marks, if even that can be read. */
export function readLeniently(mdx: string): { tree?: MdxNode; faults: LineFault[] } {
  const lines = mdx.replace(FRONT_MATTER, (text) => text.replace(/[^\n]/g, '')).split('\n');
  const faults: LineFault[] = [];
  for (;;) {
    try {
      return { tree: treeOf(lines.join('\n')), faults };
    } catch (error) {
      const { message } = (error as Error).cause as Error;
      const [, at = '1', column = '1', said = message] =
        /^(\d+):(\d+): (.*?)(?: \([\w:-]+\))?$/s.exec(message) ?? [];
      const [line, text = ''] = [Number(at), lines[Number(at) - 1]];
      // A closing tag may be stray only because its opening one has been taken out here.
      const follows = faults.length > 0 && /^\s*<\//.test(text);
      const quote = JSON.stringify(
        text
          .slice(Math.max(0, Number(column) - QUOTED / 2))
          .slice(0, QUOTED)
          .trim(),
      );
      if (!follows && !faults.some((fault) => fault.line === line))
        faults.push({ line, cause: `The text is not valid MDX, at ${quote}: ${said}. ${ADVICE}` });
      const plain = text.replace(/[<{}]/g, ' ');
      if (plain === text) return { faults };
      lines[line - 1] = plain;
    }
  }
}
