import type { Page } from 'playwright-core';

/** A list that fills with the page's errors, and its requests to anywhere but the site. */
export function watchForTrouble(page: Page, siteUrl: string): string[] {
  const { origin } = new URL(siteUrl);
  const trouble: string[] = [];
  page.on('pageerror', (error) => trouble.push(`uncaught error: ${error.message}`));
  page.on('console', (message) => {
    if (message.type() !== 'error') return;
    trouble.push(`console error: ${message.text()} (${message.location().url})`);
  });
  page.on('request', (request) => {
    const url = new URL(request.url());
    if (url.host && url.origin !== origin) trouble.push(`request to another host: ${url.href}`);
  });
  return trouble;
}
