// The checks of a case that need a browser.
import { globSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { auditLaunchOptions } from '../audit/browser.ts';
import { caseFaults } from '../audit/case.ts';
import { withBuild } from './astro.ts';
import { CommandError } from './io/errors.ts';
import { serveStatic } from './static-server.ts';

/** It fails at once if there is no browser, and not after a slow build. */
export function browserCheck(root: string): (slugs: string[]) => Promise<Map<string, string[]>> {
  try {
    auditLaunchOptions();
  } catch (error) {
    failCommand(error);
  }
  return (slugs) =>
    withBuild(root, { BASE_PATH: '/', DRAFTS: slugs.join() }, (site) => browserFaults(site, slugs));
}

/** One line for each fault, and an entry for each slug. The site must be built for the base `/`. */
export async function browserFaults(
  siteFolder: string,
  slugs: string[],
): Promise<Map<string, string[]>> {
  const server = await serveStatic({ root: siteFolder }).catch(failCommand);
  let browser: Browser | undefined;
  try {
    browser = await launch().catch(failCommand);
    const faults = new Map<string, string[]>();
    for (const slug of slugs) {
      const pages = globSync('*/index.html', { cwd: join(siteFolder, 'embed', slug) });
      const embeds = pages.map(dirname).sort();
      faults.set(slug, await caseFaults(browser, { siteUrl: server.url, slug, embeds }));
    }
    return faults;
  } finally {
    await browser?.close();
    await server.close();
  }
}

async function launch(): Promise<Browser> {
  const options = auditLaunchOptions();
  return chromium.launch(options).catch((cause: unknown) => {
    const message = `The browser "${options.executablePath}" did not start. Set CHROME_PATH to another.`;
    throw new Error(message, { cause });
  });
}

function failCommand(cause: unknown): never {
  throw new CommandError(cause instanceof Error ? cause.message : String(cause), { cause });
}
