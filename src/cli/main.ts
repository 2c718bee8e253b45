#!/usr/bin/env node
import { PACKAGE_ROOT } from '../lesson/package-root.ts';
import { check } from './check.ts';
import type { Command } from './command.ts';
import { exportSite } from './export.ts';
import { init } from './init.ts';
import { UsageError } from './io/errors.ts';
import { print, warn } from './io/terminal.ts';
import { newCase } from './new.ts';
import { manifestIn } from './project.ts';
import { read } from './read.ts';
import { save } from './save.ts';
import { serve } from './serve.ts';
import { build, dev } from './site-commands.ts';

const COMMANDS = new Map<string, Command>(
  Object.entries({ serve, export: exportSite, save, read, init, new: newCase, check, dev, build }),
);

const USAGE = `Usage: unwound <command> [arguments]

${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`).join('\n')}

  --help, -h      this text, or a command's own
  --version, -v   the version

It exits with 0 on success, 1 if the work failed, and 2 if the command was typed wrongly.`;

async function main([name, ...args]: string[]): Promise<void> {
  if (name === undefined) throw new UsageError('Give a command.');
  if (['--help', '-h', 'help'].includes(name)) return print(USAGE);
  if (['--version', '-v'].includes(name)) return print(manifestIn(PACKAGE_ROOT).version);
  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(`There is no command "${name}".`);
  if (args.includes('--help') || args.includes('-h')) return print(command.usage);
  await command.run(args);
}

// A reader such as `head` may leave before the end, which is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const words = process.argv.slice(2);
try {
  await main(words);
} catch (error) {
  // By name, since an installed command is a bundle, and runs the package's source beside it.
  if (!(error instanceof Error && ['UsageError', 'CommandError'].includes(error.name))) throw error;
  warn(`unwound: ${error.message}`);
  if (error instanceof UsageError) warn(`\n${COMMANDS.get(words[0] ?? '')?.usage ?? USAGE}`);
  // Not `process.exit`, which would cut piped output short.
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
