import { test as plainTest } from '@playwright/test';
import { THEMES } from '../src/audit/screens.ts';
import { visit } from '../src/audit/visit.ts';
import { discoverFigures, discoverPages, isCasePage } from './support/discover.ts';
import { deadLinks } from './support/links.ts';
import { expect, test } from './support/test.ts';

// Were discovery to find nothing, the tests that it makes would not fail: they would not exist.
plainTest('the tests find cases, other pages and every sort of figure', () => {
  expect(discoverPages().some(isCasePage), 'there is a case').toBe(true);
  expect(discoverPages().map(({ path }) => path)).toContain('/about/');
  const sorts = discoverFigures().map(({ stepped, kind }) => (stepped ? 'stepped' : kind));
  expect(sorts).toEqual(
    expect.arrayContaining(['stepped', 'dump', 'marking', 'playground', 'quiz', 'suspects']),
  );
});

test('no internal link, anchor or asset is dead', async ({ page, siteUrl }) => {
  const paths = discoverPages().map(({ path }) => path);
  expect(await deadLinks(page, siteUrl, paths)).toEqual([]);
});

for (const colorScheme of THEMES) {
  test(`the theme button overrides a ${colorScheme} system theme`, async ({ page }) => {
    const other = colorScheme === 'dark' ? 'light' : 'dark';
    const button = page.getByRole('button', { name: 'Dark theme' });
    const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
    await page.emulateMedia({ colorScheme: other });
    await visit(page, '/');
    const otherInk = await ink();

    await page.emulateMedia({ colorScheme });
    await page.reload();
    await expect(button).toHaveAttribute('aria-pressed', `${colorScheme === 'dark'}`);
    expect(await ink()).not.toBe(otherInk);

    await button.click();
    await expect(button).toHaveAttribute('aria-pressed', `${other === 'dark'}`);
    await expect(page.locator('html')).toHaveAttribute('data-theme', other);
    await expect.poll(ink).toBe(otherInk);
  });
}
