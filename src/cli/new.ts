import { cloneRoot } from './clone.ts';
import { onlyArgument, parse, type Command } from './command.ts';
import { UsageError } from './io/errors.ts';

const PLAIN_NAME = /^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$/;
const LONGEST_SLUG = 60;

export const newCase: Command = {
  summary: 'start a case from a crash of your own',
  usage: `Usage: unwound new SLUG --from FILE

Makes content/cases/SLUG/, a draft that works at once: the crash text, its stack,
every figure, a placeholder model, and prompts marked TODO. It never overwrites.

  SLUG          lower-case letters, digits and hyphens, such as "disk-timeout"
  --from FILE   WinDbg output or a Linux kernel log, or "-" for standard input`,

  async run(args) {
    const { values, positionals } = parse(args, { from: { type: 'string' } });
    const slug = onlyArgument(positionals, 'slug');
    if (slug === undefined) throw new UsageError('Give the case a slug, such as "disk-timeout".');
    if (!PLAIN_NAME.test(slug) || slug.length > LONGEST_SLUG) {
      throw new UsageError(
        `"${slug}" is not a plain name. Use up to ${LONGEST_SLUG} lower-case letters, digits and single hyphens, and start with a letter.`,
      );
    }
    if (!values.from) throw new UsageError('Give the crash text with --from FILE.');
    const root = cloneRoot('new');
    const { createCase } = await import('./authoring/create.ts');
    await createCase(root, slug, values.from);
  },
};
