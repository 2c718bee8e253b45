// The pages that hold no figure. Nothing in them is laid out by script, so one load serves both widths.
import { checkDiscovery, checkPage } from './checks/page.ts';
import { discoverPages } from './support/discover.ts';
import { SCREENS } from './support/screens.ts';
import { test } from './support/test.ts';
import { visit } from './support/visit.ts';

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
