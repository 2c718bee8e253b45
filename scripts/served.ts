import { chromium, type Page } from '@playwright/test';
import { serveStatic } from '../src/cli/static-server.ts';
import { launchOptions } from './browser.ts';
import { SITE_DIR } from './site.ts';

/** Opens a window on the built site, or on another. */
export type Open = (baseURL?: string) => Promise<Page>;

/** Serves a built site for as long as `work` takes. */
export async function withServer<T>(
  work: (url: string) => Promise<T>,
  root = SITE_DIR,
): Promise<T> {
  const server = await serveStatic({ root, base: process.env.BASE_PATH });
  return work(server.url).finally(() => server.close());
}

/** Each page that `work` opens has a cold cache. */
export async function onSite<T>(work: (open: Open) => Promise<T>): Promise<T> {
  await using browser = await chromium.launch(launchOptions());
  const viewport = { width: 1280, height: 800 };
  return await withServer((url) => work((baseURL = url) => browser.newPage({ baseURL, viewport })));
}
