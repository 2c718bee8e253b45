// Embeds, and pages on another origin that hold them.
import { copyFileSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { FrameLocator } from '@playwright/test';
import { PROJECT_ROOT, SITE_DIR } from '../../scripts/site.ts';
import { watchForTrouble } from '../../src/audit/watch.ts';
import { serveStatic } from '../../src/cli/static-server.ts';
import { expect, test as siteTest } from './test.ts';

export interface SiteEmbed {
  /** From the site's base, such as `/embed/my-case/stack/`. */
  path: string;
  kind: string | undefined;
}

export const EMBEDS: SiteEmbed[] = globSync('embed/*/*/index.html', { cwd: SITE_DIR })
  .sort()
  .map((file) => ({
    path: `/${dirname(file).replaceAll(sep, '/')}/`,
    kind: /data-kind="(\w+)"/.exec(readFileSync(join(SITE_DIR, file), 'utf8'))?.[1],
  }));

export function embedOfKind(kind: string): string {
  const embed = EMBEDS.find((each) => each.kind === kind);
  if (!embed) throw new Error(`The site has no embed of kind "${kind}".`);
  return embed.path;
}

interface Host {
  /** An iframe for a path of the site. `attributes` ends where its address goes. */
  frame(path: string, attributes?: string): string;
  /** Shows a page with this body, and gives its frame. */
  open(body: string): Promise<FrameLocator>;
}

export const test = siteTest.extend<{ host: Host; hostSite: { url: string; root: string } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  hostSite: async ({}, use, info) => {
    const root = info.outputPath('host');
    mkdirSync(root, { recursive: true });
    for (const file of ['reveal.js', 'reveal.css'].map((name) => `reveal.js/dist/${name}`))
      copyFileSync(join(PROJECT_ROOT, 'node_modules', file), join(root, basename(file)));
    const server = await serveStatic({ root });
    await use({ root, url: server.url });
    await server.close();
  },

  trouble: async ({ page, siteUrl, hostSite }, use) => {
    const trouble = watchForTrouble(page, siteUrl);
    await use(trouble);
    const ownRequest = `request to another host: ${hostSite.url}`;
    expect(trouble.filter((each) => !each.startsWith(ownRequest))).toEqual([]);
  },

  host: async ({ page, siteUrl, hostSite }, use) => {
    await use({
      frame: (path, attributes = 'src') =>
        `<iframe width="960" height="540" style="border:0" ${attributes}="${new URL(`.${path}`, siteUrl).href}"></iframe>`,
      async open(body) {
        const head = '<!doctype html><link rel="icon" href="data:,">';
        writeFileSync(join(hostSite.root, 'index.html'), `${head}<body>${body}`);
        await page.goto(hostSite.url);
        return page.frameLocator('iframe');
      },
    });
  },
});
