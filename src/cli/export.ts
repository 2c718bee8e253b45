import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { withPortableSite } from './build.ts';
import { onlyArgument, parse, type Command } from './command.ts';
import { CommandError, UsageError, writeFailure } from './io/errors.ts';
import { print } from './io/terminal.ts';
import { addressOf } from './address.ts';
import { belongsAt, relocate, type Address } from './relocate.ts';

/** Checks every name first, so that a refusal writes nothing. Gives the number of files. */
function copySite(source: string, folder: string, address: Address): number {
  fs.mkdirSync(folder, { recursive: true });
  const existing = new Set(fs.readdirSync(folder));
  const isWanted = (name: string): boolean => belongsAt(name, address);
  const clash = fs.readdirSync(source).find((name) => existing.has(name) && isWanted(name));
  if (clash) {
    throw new CommandError(
      `"${join(folder, clash)}" exists, and export never overwrites. Nothing was written. Give a new or empty folder.`,
    );
  }
  const names = fs
    .readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((name) => fs.statSync(join(source, name)).isFile() && isWanted(name));
  for (const name of names) {
    const content = relocate(name, fs.readFileSync(join(source, name)), address);
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), content, { flag: 'wx' });
  }
  return names.length;
}

export const exportSite: Command = {
  summary: 'write the site to a folder, for any web server',
  usage: `Usage: unwound export DIR [--base PATH] [--site URL]

Writes the site into DIR, as static files. It never overwrites. In a casebook or a
clone, that is a new build of its own lessons.

  --base PATH   the path that DIR will be served at, such as /training/kernel
  --site URL    the server's address, such as https://example.org. Link previews,
                oEmbed and the sitemap need it, and are left out without it`,

  async run(args) {
    const options = { base: { type: 'string' }, site: { type: 'string' } } as const;
    const { values, positionals } = parse(args, options);
    const folder = onlyArgument(positionals, 'folder');
    if (!folder) throw new UsageError('Give the folder to write.');
    const address = addressOf(values);
    try {
      const count = await withPortableSite((source) => copySite(source, folder, address));
      const url = (address.origin ?? '') + address.base;
      print(`Wrote ${count} files to "${folder}". Serve it at ${url}`);
    } catch (error) {
      throw writeFailure(folder, error);
    }
    if (!address.origin) print('Without --site, it has no link previews, oEmbed or sitemap.');
  },
};
