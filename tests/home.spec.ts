// The home page's race, and the pictures in the lists of cases.
import type { Page } from '@playwright/test';
import { SCREENS } from '../src/audit/screens.ts';
import { visit } from '../src/audit/visit.ts';
import { discoverPages, isCasePage } from './support/discover.ts';
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

async function dragWithPointer(page: Page, from: string, to: string): Promise<void> {
  for (const selector of [from, to]) {
    const box = await page.locator(selector).boundingBox();
    if (!box) throw new Error(`"${selector}" is not on the screen.`);
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 6 });
    await (selector === from ? page.mouse.down() : page.mouse.up());
  }
}

for (const viewport of SCREENS) {
  test(`at ${viewport.width} px the first screen has a race to crash and unwind`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const race = await Player.open(page, { path: '/', id: 'race' });
    await page.evaluate(() => scrollTo(0, 0));
    const link = race.figure.getByRole('link', { name: 'Unwind it' });
    await expect(race.figure).toHaveAttribute('data-outcome', 'finished');
    await expect(race.figure.locator('.race .fails')).toBeInViewport({ ratio: 1 });
    await expect(race.button('Next')).toHaveCount(0);
    await expect(link).toHaveCount(0);

    await dragWithPointer(page, '#race .race-handle', '#race .race .fails');
    await expect(race.figure).toHaveAttribute('data-outcome', 'crashed');
    await expect(race.picture).toContainText('use after free');

    await link.click();
    const stack = new Player(page, 'unwind');
    await expect(stack.caption).toBeInViewport();
    await stack.button('Next').click();
    await expect(stack.caption).toContainText('read_camera');
    for (const { picture } of [race, stack]) {
      await expect(picture).toContainText(/copy_bytes.*read_camera.*save_photo/s);
      await expect(picture).not.toContainText(/report|reconstruct|0x/);
    }
  });
}

test('in a frame, the crash leads to the stack on the home page', async ({ page, siteUrl }) => {
  await page.goto('./embed/home/race/?order=2');
  const link = page.getByRole('link', { name: 'Unwind it' });
  await expect(link).toHaveJSProperty('href', `${siteUrl}#unwind`);
  await expect(link).toHaveAttribute('target', '_blank');
});

test('a link to a step of the real stack opens it', async ({ page }) => {
  for (const address of ['./?step=3#stack', './embed/home/stack/?step=3']) {
    await page.goto(address);
    await expect(new Player(page, 'stack').caption).toContainText('The caller left two words');
  }
});

for (const path of ['/', '/cases/']) {
  test(`each case listed at ${path} has a wordless picture of its own`, async ({ page }) => {
    await visit(page, path);
    const pictures = page.locator('.lesson-list .cases > svg[aria-hidden="true"]:visible');
    const { length } = discoverPages().filter(isCasePage);
    await expect(pictures).toHaveText(Array.from({ length }, () => ''));
    const drawings = await pictures
      .locator('> g')
      .evaluateAll((all) => all.map(({ innerHTML }) => innerHTML));
    expect(new Set(drawings.filter(Boolean)).size).toBe(length);
  });
}
