/** A path from the site's root, under whatever base the site is built for. */
export function pathTo(path: string): string {
  // `unwound check` renders figures without Vite, and so without `env`.
  return (import.meta.env?.BASE_URL ?? '/').replace(/\/$/, '') + path;
}

/** For sitemaps and previews, which need a whole address. It is local unless `SITE_URL` is set. */
export function urlTo(path: string): string {
  return new URL(pathTo(path), import.meta.env.SITE).href;
}
