import { test as base, expect } from '@playwright/test';
import { SITE_DIR } from '../../scripts/site.ts';
import { watchForTrouble } from '../../src/audit/watch.ts';
import { serveStatic, type ServeOptions } from '../../src/cli/static-server.ts';

interface Fixtures {
  /** What to serve: the built site, unless a test file says otherwise. */
  site: ServeOptions;
  /** Where it is served, ending in a slash. */
  siteUrl: string;
  /** Errors and foreign requests so far. Any still here when the test ends fail it. */
  trouble: string[];
}

export const test = base.extend<Fixtures>({
  site: [{ root: SITE_DIR, base: process.env.BASE_PATH }, { option: true }],

  siteUrl: async ({ site }, use) => {
    const server = await serveStatic(site);
    await use(server.url);
    await server.close();
  },

  baseURL: ({ siteUrl }, use) => use(siteUrl),

  trouble: [
    async ({ page, siteUrl }, use) => {
      const trouble = watchForTrouble(page, siteUrl);
      await use(trouble);
      expect(trouble, 'errors and requests to other hosts').toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
