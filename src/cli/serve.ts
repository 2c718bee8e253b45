import { existsSync } from 'node:fs';
import { buildSite } from './astro.ts';
import { parse, type Command } from './command.ts';
import { CommandError, UsageError } from './io/errors.ts';
import { print, warn } from './io/terminal.ts';
import { findProject, PACKED_SITE, siteDirOf } from './project.ts';
import { relocate } from './relocate.ts';
import { serveStatic, type ServeOptions, type StaticServer } from './static-server.ts';

const USUAL_PORT = 4321;
const CAUSES: Record<string, string> = {
  EADDRINUSE: 'is in use',
  EACCES: 'needs a permission that you do not have',
};

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError(`The port is "${text}", but it must be a number from 0 to 65535.`);
}

function builtSite(): ServeOptions {
  const project = findProject();
  if (!project) return { root: PACKED_SITE };
  if (!existsSync(siteDirOf(project))) {
    warn('Building the site.');
    buildSite(project);
  }
  return { root: siteDirOf(project), base: process.env.BASE_PATH };
}

async function listen(site: ServeOptions, chosenPort?: number): Promise<StaticServer> {
  const port = chosenPort ?? USUAL_PORT;
  try {
    return await serveStatic({ ...site, port, rewrite: relocate });
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const cause = CAUSES[code];
    if (!cause) throw new CommandError(message);
    if (chosenPort !== undefined) {
      throw new CommandError(`Port ${port} ${cause}. Choose another, or --port 0 for any.`);
    }
    warn(`Port ${port} ${cause}, so the site is on another.`);
    return listen(site, 0);
  }
}

export const serve: Command = {
  summary: 'serve the whole site to this machine',
  usage: `Usage: unwound serve [--port N]

Serves the site on 127.0.0.1 until you stop it. A casebook or a clone serves its
last build.

  --port N   the port, or 0 for any free one. The default is $PORT, else
             ${USUAL_PORT} if it is free`,

  async run(args) {
    const { values, positionals } = parse(args, { port: { type: 'string' } });
    const [extra] = positionals;
    if (extra !== undefined) throw new UsageError(`It takes only --port, not "${extra}".`);
    const chosen = values.port ?? (process.env.PORT || undefined);
    const port = chosen === undefined ? undefined : portOf(chosen);
    const { url } = await listen(builtSite(), port);
    print(`Unwound is at ${url}\nPress Ctrl+C to stop.`);
  },
};
