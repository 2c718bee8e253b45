import { onlyArgument, parse, type Command } from './command.ts';
import { requireProject } from './project.ts';
import { allowInstalledTypeScript } from './source.ts';

export const check: Command = {
  summary: 'check cases and notes, and search their models',
  usage: `Usage: unwound check [SLUG]

Checks one case, or every case, without building the site: its front matter,
prose, figures, model, terms and trainer's notes. Prints the explorer's verdict
on the unfixed model and on each fix, with the shortest run that fails.

It exits with 1 if it finds a fault. A TODO is a fault unless the case is a draft.`,

  async run(args) {
    const slug = onlyArgument(parse(args, {}).positionals, 'slug');
    const root = requireProject('check');
    allowInstalledTypeScript();
    const { checkCases } = await import('./authoring/report.ts');
    await checkCases(root, slug);
  },
};
