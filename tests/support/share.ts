import { expect, type Locator } from '@playwright/test';

export function shareButton(figure: Locator): Locator {
  return figure.getByRole('button', { name: 'Share', exact: true });
}

/** Presses Share, and gives what it put on the clipboard. */
export async function sharedLink(figure: Locator): Promise<string> {
  const page = figure.page();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await shareButton(figure).click();
  await expect(figure.locator('.share-note').getByRole('status')).toHaveText(/copied$/);
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Goes from Share to the Embed dialog. */
export async function askToEmbed(figure: Locator): Promise<void> {
  await shareButton(figure).click();
  await figure.getByRole('button', { name: 'Embed or save' }).click();
}
