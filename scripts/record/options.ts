import { extname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { THEMES, type Theme } from '../../src/audit/screens.ts';
import { narrow } from '../shots/options.ts';
import { PROJECT_ROOT } from '../site.ts';

const FORMATS = ['mp4', 'gif'] as const;

export type Format = (typeof FORMATS)[number];

export const USAGE = `Usage: ./run record <slug> <figure> [options]

Saves a figure's animation, with its captions, as a video. Needs ffmpeg.
The slug is a case's or a primer's. A playground plays its shortest way to the crash.

  --view <id>      which of the figure's views to play (default: the first)
  --theme <name>   ${THEMES.join(' or ')} (default: light)
  --format <name>  ${FORMATS.join(' or ')} (default: the output's extension, or mp4)
  --output <file>  from the project's folder (default: shots/<slug>/<figure>.<format>)
  --no-build       use the site as it was last built

Example: ./run record my-crash trigger --theme dark --output race.gif`;

export interface Options {
  slug: string | undefined;
  figure: string | undefined;
  view: string | undefined;
  theme: Theme;
  format: Format;
  output: string;
  build: boolean;
  help: boolean;
}

/** The one item with the chosen name. Otherwise the error lists the names. */
export function choose<T>(
  what: string,
  choice: string | undefined,
  items: readonly T[],
  nameOf: (item: T) => string,
): T {
  const [item] = choice === undefined ? [] : narrow(what, choice, items, nameOf);
  if (item !== undefined) return item;
  throw new Error(`Name a ${what}. Choose from: ${items.map(nameOf).join(', ')}.`);
}

function formatOf(asked: string | undefined, output: string | undefined): Format {
  if (output === undefined) return choose('format', asked ?? 'mp4', FORMATS, String);
  const format = FORMATS.find((each) => extname(output).toLowerCase() === `.${each}`);
  if (!format) throw new Error(`The output "${output}" must end in .mp4 or .gif.`);
  if (asked && asked !== format) throw new Error(`"${output}" is not in the format "${asked}".`);
  return format;
}

export function readOptions(args: string[]): Options {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    allowNegative: true,
    options: {
      view: { type: 'string' },
      theme: { type: 'string', default: 'light' },
      format: { type: 'string' },
      output: { type: 'string', short: 'o' },
      build: { type: 'boolean', default: true },
      help: { type: 'boolean', short: 'h', default: args.length === 0 },
    },
  });
  if (positionals.length > 2) {
    throw new Error(`Give one slug and one figure, not "${positionals.join(' ')}".`);
  }
  const [slug, figure] = positionals;
  const theme = choose('theme', values.theme, THEMES, String);
  const format = formatOf(values.format, values.output);
  const name = [figure, values.view, theme === 'dark' && theme].filter(Boolean).join('.');
  const output = values.output ?? join('shots', slug ?? '', `${name}.${format}`);
  return {
    slug,
    figure,
    view: values.view,
    theme,
    format,
    output: resolve(PROJECT_ROOT, output),
    build: values.build,
    help: values.help,
  };
}
