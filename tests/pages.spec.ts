// The pages that hold no figure. Nothing in them is laid out by script, so one load serves both widths.
import { SCREENS } from '../src/audit/screens.ts';
import { visit } from '../src/audit/visit.ts';
import { checkDiscovery, checkPage } from './checks/page.ts';
import { discoverPages } from './support/discover.ts';
import { test } from './support/test.ts';

for (const { path } of discoverPages().filter(({ figures }) => figures.length === 0)) {
  test(`${path} is legible and accessible`, async ({ page }) => {
    await visit(page, path);
    await checkDiscovery(page, []);
    for (const viewport of SCREENS) {
      await page.setViewportSize(viewport);
      await checkPage(page, []);
    }
  });
}
