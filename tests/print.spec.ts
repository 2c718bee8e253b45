// What any case does on paper. `checks/still.ts` prints each lesson.
import type { Locator, Page } from '@playwright/test';
import { PAPER } from '../src/audit/screens.ts';
import { visit } from '../src/audit/visit.ts';
import { caseSlugs } from './support/downloads.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: PAPER, colorScheme: 'dark' });

function shown(page: Page, selector: string): Locator {
  return page.locator(selector).filter({ visible: true });
}

test('a printed case defines its terms, and hides the answers that its reader has seen', async ({
  page,
}) => {
  await visit(page, `/cases/${caseSlugs()[0]}/`);
  const question = page.locator('#quiz form').first();
  await question.getByRole('radio').first().check();
  await question.getByRole('button').click();
  await expect(question.locator('.reasons').first()).toBeVisible();
  await expect(page.locator('.printed-terms')).toHaveCSS('display', 'none');
  const folded = page.locator(':is(.fold, .simplifications) > :not(summary)');
  await expect(folded).not.toHaveCount(0);
  await expect(folded.filter({ visible: true })).toHaveCount(0);
  await page.emulateMedia({ media: 'print' });

  await expect(shown(page, '#quiz :is(.reasons, .stamps)')).toHaveCount(0);
  await expect(question.locator('[data-standing="right"]')).toHaveCSS(
    'background-color',
    'rgba(0, 0, 0, 0)',
  );
  const defined = await shown(page, '.printed-terms p > strong:first-child').allTextContents();
  const used = await page.locator('.term + .popup .popup-title').allTextContents();
  expect(used).not.toEqual([]);
  expect(new Set(defined)).toEqual(new Set(used.map((term) => `${term}:`)));
});
