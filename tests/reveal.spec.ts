import { test as plainTest, type Page } from '@playwright/test';
import { visit } from '../src/audit/visit.ts';
import { builtPage } from './support/built-page.ts';
import { discoverPages, isCasePage } from './support/discover.ts';
import { expect, test } from './support/test.ts';

const CASE = '/cases/ipoib-timeout/';
const answer = (page: Page) => page.locator('.reveal > div > p').first();
const skip = (page: Page) => page.getByText('Skip the guess');

plainTest('every case has its answer closed, straight after the guess', () => {
  for (const { path } of discoverPages().filter(isCasePage))
    expect(builtPage(path).texts('#suspects + .reveal:not([open])'), path).toHaveLength(1);
});

test.describe('the passage that answers the guess', () => {
  test('opens when the reader commits, and stays open on the next visit', async ({ page }) => {
    await visit(page, CASE);
    await page.locator('#suspects').getByRole('radio').first().check();
    await expect(answer(page)).toBeHidden();
    await expect(page.locator('#the-trigger')).toBeVisible();
    await page.getByRole('button', { name: 'Commit to my guess' }).click();
    await expect(answer(page)).toBeVisible();
    await page.reload();
    await expect(answer(page)).toBeVisible();
    await expect(skip(page)).toBeHidden();
  });

  test('can be skipped to from the keyboard, which records no guess', async ({ page }) => {
    await visit(page, CASE);
    await page.locator('.reveal > summary').press('Enter');
    await expect(answer(page)).toBeVisible();
    await expect(page.locator('.reveal > div')).toBeFocused();
    expect(await page.evaluate(() => localStorage.getItem('unwound-progress'))).toBeNull();
  });

  test('is open for a link into it', async ({ page }) => {
    await visit(page, `${CASE}?step=2#cast`);
    await expect(page.locator('.reveal #cast .caption[data-current]')).toBeInViewport();
  });

  async function expectOpen(page: Page) {
    await expect(skip(page)).toBeHidden();
    expect(await answer(page).evaluate((text) => text.checkVisibility())).toBe(true);
  }

  test('is open in print', async ({ page }) => {
    await visit(page, CASE);
    await page.emulateMedia({ media: 'print' });
    await expectOpen(page);
  });

  test.describe('without script', () => {
    test.use({ javaScriptEnabled: false });

    test('is open', async ({ page }) => {
      await visit(page, CASE);
      await expectOpen(page);
    });
  });
});
