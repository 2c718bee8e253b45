import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AstroUserConfig } from 'astro';
import { filesIn } from '../../lesson/glob.ts';
import type { Options } from '../../lesson/options.ts';
import type { Unwound } from '../../site/integration.ts';
import { CommandError } from '../io/errors.ts';

/** What a project's Astro configuration gives to `unwound()`. */
export async function optionsIn(root: string): Promise<Options> {
  const [file = 'astro.config.mjs'] = filesIn(root, 'astro.config.{mjs,js,ts,mts}');
  const { default: config }: { default?: AstroUserConfig } = await import(
    pathToFileURL(join(root, file)).href
  ).catch((error: Error) => {
    throw new CommandError(`${file} does not load. ${error.message}`);
  });
  const found = config?.integrations?.flat().find((each) => each && each.name === 'unwound');
  if (!found) throw new CommandError(`${file} has no unwound() among its integrations. Add it.`);
  return (found as Unwound).options;
}
