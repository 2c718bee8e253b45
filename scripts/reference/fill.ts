/** Writes the tables of docs/reference.md, each between `<!-- fields: NAME -->` and `<!-- end -->`. */
import { SECTIONS } from './sections.ts';
import { tableOf } from './table.ts';

/** A new marker needs no end, and no table yet. */
const MARKED =
  /^<!-- fields: (.+) -->\n(?:(?:\n|\|.*\n|<!-- prettier-ignore -->\n)*<!-- end -->\n)?/gm;

/** One marker may name several sections, which then share a table. */
export function sectionsIn(page: string): string[] {
  return [...page.matchAll(MARKED)].flatMap(([, names = '']) => names.split(' '));
}

export function filled(page: string): string {
  return page.replace(MARKED, (_, names: string) => {
    const fields = names.split(' ').flatMap((name) => {
      const section = SECTIONS.get(name);
      if (section) return section;
      throw new Error(`There are no fields of "${name}". Use ${[...SECTIONS.keys()].join(', ')}.`);
    });
    // Prettier would pad every row to the longest, so that one new word changed them all.
    return `<!-- fields: ${names} -->\n\n<!-- prettier-ignore -->\n${tableOf(fields)}\n\n<!-- end -->\n`;
  });
}
