import { onlyArgument, parse, type Command } from './command.ts';
import { UsageError } from './io/errors.ts';
import { requireProject } from './project.ts';
import { allowInstalledTypeScript } from './source.ts';

const PLAIN_NAME = /^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$/;
const LONGEST_SLUG = 60;

export const newCase: Command = {
  summary: 'start a note or a case from a crash of your own',
  usage: `Usage: unwound new SLUG --from FILE [--note]

Makes content/cases/SLUG/, a draft that works at once: the crash text, its stack,
every figure, a placeholder model, and prompts marked TODO. It never overwrites.

  SLUG          lower-case letters, digits and hyphens, such as "disk-timeout"
  --from FILE   WinDbg output or a Linux kernel log, or "-" for standard input
  --note        a short post-mortem in place of a full case: the crash, its stack,
                and a replay from a table of who did what, with no model`,

  async run(args) {
    const { values, positionals } = parse(args, {
      from: { type: 'string' },
      note: { type: 'boolean' },
    });
    const slug = onlyArgument(positionals, 'slug');
    if (slug === undefined) throw new UsageError('Give the case a slug, such as "disk-timeout".');
    if (!PLAIN_NAME.test(slug) || slug.length > LONGEST_SLUG) {
      throw new UsageError(
        `"${slug}" is not a plain name. Use up to ${LONGEST_SLUG} lower-case letters, digits and single hyphens, and start with a letter.`,
      );
    }
    if (!values.from) throw new UsageError('Give the crash text with --from FILE.');
    const root = requireProject('new');
    allowInstalledTypeScript();
    const { createCase } = await import('./authoring/create.ts');
    await createCase(root, slug, { from: values.from, note: values.note });
  },
};
