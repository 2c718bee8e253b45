import { parseArgs } from 'node:util';
import { SCREENS, THEMES, type Screen, type Theme } from '../../src/audit/screens.ts';

export const USAGE = `Usage: ./run shots [slug] [options]

Writes contact sheets of every step, and of whole pages, to shots/<slug>/.
The slug is a case's, or "home", "cases" or "404". Without one, every page is taken.

  --figure <id>   only this figure ("page" for only the whole page)
  --width <px>    only ${SCREENS.map(({ width }) => width).join(' or ')}
  --theme <name>  only ${THEMES.join(' or ')}
  --mid           also catch each transition halfway
  --no-build      use the site as it was last built`;

export interface Options {
  slug: string | undefined;
  figure: string | undefined;
  screens: Screen[];
  themes: Theme[];
  mid: boolean;
  build: boolean;
  help: boolean;
}

export function readOptions(args: string[]): Options {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    allowNegative: true,
    options: {
      figure: { type: 'string' },
      width: { type: 'string' },
      theme: { type: 'string' },
      mid: { type: 'boolean', default: false },
      build: { type: 'boolean', default: true },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  if (positionals.length > 1) throw new Error(`Give one slug, not "${positionals.join(' ')}".`);
  return {
    slug: positionals[0],
    figure: values.figure,
    screens: narrow('width', values.width, SCREENS, ({ width }) => String(width)),
    themes: narrow('theme', values.theme, THEMES, String),
    mid: values.mid,
    build: values.build,
    help: values.help,
  };
}

/** The items with the chosen name, or all of them if none was chosen. */
export function narrow<T>(
  what: string,
  choice: string | undefined,
  items: readonly T[],
  nameOf: (item: T) => string,
): T[] {
  if (choice === undefined) return [...items];
  const chosen = items.filter((item) => nameOf(item) === choice);
  if (chosen.length > 0) return chosen;
  const known = [...new Set(items.map(nameOf))].join(', ');
  throw new Error(`There is no ${what} "${choice}". Choose from: ${known}.`);
}
