import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { quoted } from '../components/kit/words/quoted.ts';
import { PACKAGE_ROOT } from '../lesson/package-root.ts';
import { onlyArgument, parse, type Command } from './command.ts';
import { CommandError, UsageError, writeFailure } from './io/errors.ts';
import { fill, templatesIn } from './io/templates.ts';
import { print } from './io/terminal.ts';
import { dependencyFor } from './own-package.ts';
import { LEAST_NODE, manifestIn } from './project.ts';

const text = { type: 'string' } as const;
const FLAGS = { title: text, owner: text, licence: text, cases: text, primers: text };

function choiceOf(collection: 'cases' | 'primers', given = 'none'): string | string[] {
  if (given === 'all' || given === 'none') return given;
  const known = fs.readdirSync(join(PACKAGE_ROOT, 'content', collection));
  const slugs = given.split(',').map((slug) => slug.trim());
  const unknown = slugs.filter((slug) => !known.includes(slug));
  if (unknown.length === 0) return slugs;
  throw new UsageError(
    `--${collection}: Unwound has no ${quoted(unknown)}. Give "all", "none", or some of ${quoted(known)}.`,
  );
}

function manifestFor(unwound: string): string {
  const { peerDependencies, devDependencies } = manifestIn(PACKAGE_ROOT);
  const tools = Object.keys(peerDependencies).map((name) => [name, `^${devDependencies[name]}`]);
  const manifest = {
    name: 'casebook',
    private: true,
    type: 'module',
    scripts: { dev: 'unwound dev', build: 'unwound build', check: 'unwound check' },
    imports: {
      '#crash': 'unwound/kit/crash',
      '#figures': 'unwound/kit/figures',
      '#model': 'unwound/kit/model',
    },
    dependencies: { unwound, ...Object.fromEntries(tools) },
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** A new repository often has these two already. Its README stays, and its .gitignore is added to. */
const MAY_EXIST = ['README.md', '.gitignore'];

function write(folder: string, options: Record<string, unknown>): void {
  const files: Record<string, string> = { '.gitignore': '/node_modules\n/.astro\n/dist\n' };
  const lines = Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)},`);
  for (const [name, template] of Object.entries(templatesIn('casebook'))) {
    files[name] = template
      .split('__OPTIONS__,')
      .map((part) => fill(part, { TITLE: options.title }))
      .join(lines.join('\n      '));
  }
  const exists = (name: string): boolean => fs.existsSync(join(folder, name));
  const clash = ['package.json', ...Object.keys(files)].find(
    (name) => exists(name) && !MAY_EXIST.includes(name),
  );
  if (clash) {
    throw new CommandError(
      `"${join(folder, clash)}" exists, and init never overwrites. Nothing was written. Give a new or empty folder.`,
    );
  }
  files['package.json'] = manifestFor(dependencyFor(resolve(folder)));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (!exists(name)) fs.writeFileSync(join(folder, name), content);
    else if (name === '.gitignore') fs.appendFileSync(join(folder, name), `\n${content}`);
  }
}

export const init: Command = {
  summary: 'make a casebook: a project for your own crashes',
  usage: `Usage: unwound init DIR [--title TEXT] [--owner TEXT] [--licence TEXT]
                        [--cases LIST] [--primers LIST]

Makes a small project in DIR that depends on this package. It never overwrites.
You can change each of these later, in its astro.config.mjs.

  --title TEXT     the site's name. The default is "Casebook"
  --owner TEXT     who keeps it, for the footer
  --licence TEXT   the terms of your own text. By default none is stated
  --cases LIST     Unwound's cases to include: "all", "none" (the default), or
                   slugs with commas between
  --primers LIST   the same for its primers`,

  async run(args) {
    const { values, positionals } = parse(args, FLAGS);
    const folder = onlyArgument(positionals, 'folder');
    if (!folder) throw new UsageError('Give the folder to make.');
    const [blank] = Object.entries(values).find(([, value]) => !value.trim()) ?? [];
    if (blank) throw new UsageError(`--${blank} is empty. Give it a value, or leave it out.`);
    const { title = 'Casebook', owner, licence } = values;
    const cases = choiceOf('cases', values.cases);
    const primers = choiceOf('primers', values.primers);
    try {
      write(folder, { title, owner, licence, cases, primers });
    } catch (error) {
      throw writeFailure(folder, error);
    }
    print(`Made a casebook in "${folder}". There, with Node.js ${LEAST_NODE} or later:

  npm install
  npx unwound new SLUG --from crash.txt --note
  npm run dev`);
  },
};
