import { becomeAstro } from './astro.ts';
import type { Command } from './command.ts';
import { requireProject } from './project.ts';

export const dev: Command = {
  summary: 'show a casebook and its drafts, and reload on every edit',
  usage: `Usage: unwound dev [--port N]

Serves the project's site, with its drafts, until you stop it. Search and the
downloads need a build. Other arguments go to "astro dev".`,

  // Without the flag, Astro may leave the server running in the background.
  run: (args) => becomeAstro(requireProject('dev'), ['dev', '--ignore-lock', ...args]),
};

export const build: Command = {
  summary: 'write a casebook to dist/',
  usage: `Usage: unwound build

Writes the project's site to dist/, without its drafts. Set BASE_PATH for a
subfolder, and SITE_URL for the host. Other arguments go to "astro build".`,

  run: (args) => becomeAstro(requireProject('build'), ['build', ...args]),
};
