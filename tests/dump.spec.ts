// The ways to open a note. `checks/dump.ts` clicks every field of every dump.
import { PHONE } from '../src/audit/screens.ts';
import { figureOn, visit } from '../src/audit/visit.ts';
import { pagesWithEachKind } from './support/discover.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: PHONE, hasTouch: true });

test('a field is explained on Enter, on a tap and on hover, until Escape', async ({ page }) => {
  const [{ path, figures }] = pagesWithEachKind(({ kind }) => kind === 'dump');
  await visit(page, path);
  const field = figureOn(page, figures[0].id).locator('button[popovertarget]').first();
  const note = page.locator(`[id="${await field.getAttribute('popovertarget')}"]`);
  const hoverThenClick = async () => {
    await page.mouse.move(0, 0);
    await field.hover();
    await expect(note).toBeVisible();
    await field.click();
  };
  for (const open of [() => field.press('Enter'), () => field.tap(), hoverThenClick]) {
    await open();
    await expect(note).toBeInViewport({ ratio: 0.99 });
    await page.keyboard.press('Escape');
    await expect(note).toBeHidden();
  }
});
