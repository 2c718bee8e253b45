import { accessSync, constants, existsSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { NoFigureError, partsIn, readFrom } from '../exports/figure/on-disk.ts';
import { figureFile } from '../features/share/figure-file.ts';
import { withPortableSite } from './build.ts';
import { onlyArgument, parse, type Command } from './command.ts';
import { CommandError, UsageError, writeFailure } from './io/errors.ts';
import { print } from './io/terminal.ts';

function writing(file: string, act: () => void): void {
  try {
    act();
  } catch (error) {
    throw writeFailure(file, error);
  }
}

async function fileFrom(site: string, slug: string, id: string): Promise<string> {
  try {
    return await figureFile(partsIn(site, slug, id), (path) => readFrom(site, path));
  } catch (error) {
    throw error instanceof NoFigureError ? new CommandError(error.message) : error;
  }
}

export const save: Command = {
  summary: 'write one figure as one HTML file, which needs no network',
  usage: `Usage: unwound save SLUG FIGURE [--out FILE]

Writes a lesson's figure as one interactive HTML file. It never overwrites.
For example: unwound save ipoib-timeout trigger

  --out FILE   the file to write, in place of SLUG-FIGURE.html`,

  async run(args) {
    const { values, positionals } = parse(args, { out: { type: 'string' } });
    const [slug, ...rest] = positionals;
    const id = onlyArgument(rest, 'figure');
    if (!slug || !id) throw new UsageError('Give a lesson and one of its figures.');
    const file = values.out || `${slug}-${id}.html`;
    // Both are checked first, since a clone takes a while to build.
    if (existsSync(file))
      throw new CommandError(
        `"${file}" exists, and save never overwrites. Give another with --out.`,
      );
    writing(file, () => accessSync(dirname(file), constants.W_OK));
    const html = await withPortableSite((site) => fileFrom(site, slug, id));
    writing(file, () => writeFileSync(file, html, { flag: 'wx' }));
    print(`Wrote "${file}" (${Math.round(Buffer.byteLength(html) / 1000)} KB).`);
  },
};
