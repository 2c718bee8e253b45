// Playwright switches off the cache that keeps a page alive for Back, and its headless shell has none.
import { launchOptions } from '../scripts/browser.ts';
import { visit } from '../src/audit/visit.ts';
import { expect, test } from './support/test.ts';

test.use({
  launchOptions: { ...launchOptions(), ignoreDefaultArgs: ['--disable-back-forward-cache'] },
});

test('progress is fresh after Back', async ({ page }) => {
  await page.addInitScript(() => {
    addEventListener('pageshow', ({ persisted }) => (document.title = `kept: ${persisted}`));
    // Chromium hands over the storage events that a page missed, which would hide the fault.
    addEventListener('storage', (event) => event.stopImmediatePropagation(), true);
  });
  await visit(page, '/cases/');
  await page.getByRole('link', { name: 'Two blue screens' }).click();
  await page.locator('#suspects').getByRole('radio').first().check();
  await page.getByRole('button', { name: 'Commit to my guess' }).click();
  await page.goBack({ waitUntil: 'commit' });
  const shown = () => [
    document.title,
    document.querySelector('[data-progress-of="ipoib-timeout"]')?.textContent,
  ];
  await expect.poll(() => page.evaluate(shown)).toEqual(['kept: true', 'Started']);
});
