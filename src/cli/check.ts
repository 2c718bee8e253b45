import { onlyArgument, parse, type Command } from './command.ts';
import { requireProject } from './project.ts';
import { allowInstalledTypeScript } from './source.ts';

export const check: Command = {
  summary: 'check cases and notes, and search their models',
  usage: `Usage: unwound check [SLUG] [--browser]

Checks one case or note, or all of them, without building the site: its front
matter, prose, figures, model, terms and trainer's notes. Prints the explorer's
verdict on the unfixed model and on each fix, with the shortest run that fails.

  --browser   then builds a private copy, and steps every figure in Chrome or
              Chromium, for text that overlaps and for faults of accessibility

It exits with 1 if it finds a fault. A TODO is a fault unless the case is a draft.`,

  async run(args) {
    const { values, positionals } = parse(args, { browser: { type: 'boolean' } });
    const slug = onlyArgument(positionals, 'slug');
    const root = requireProject('check');
    allowInstalledTypeScript();
    const { checkCases } = await import('./authoring/report.ts');
    const browse = values.browser ? (await import('./browse.ts')).browserCheck(root) : undefined;
    await checkCases(root, slug, browse);
  },
};
