import { UsageError } from './io/errors.ts';
import type { Address } from './relocate.ts';
import { normaliseBase } from './static-server.ts';

// The base and origin are pasted into HTML, CSS, scripts and XML, so neither may need escaping.
const PLAIN_BASE = /^(\/(?!\.\.?\/)[\w.~-]+)*\/$/;
const PLAIN_ORIGIN = /^https?:\/\/[\w.:[\]-]+$/;

function baseOf(path: string): string {
  const base = normaliseBase(path);
  if (PLAIN_BASE.test(base)) return base;
  throw new UsageError(
    `"${path}" is not a plain path. Use names made of letters, digits and "-_.~", such as "/training/kernel".`,
  );
}

/** Where `--base` and `--site` say that the site will be. The base may be part of either. */
export function addressOf({ base, site }: { base?: string; site?: string }): Address {
  if (site === undefined) return { base: baseOf(base ?? '') };
  const url = URL.canParse(site) ? new URL(site) : undefined;
  if (!url || !PLAIN_ORIGIN.test(url.origin) || url.href !== url.origin + url.pathname) {
    throw new UsageError(`"${site}" is not a plain web address, such as "https://example.org".`);
  }
  const own = baseOf(url.pathname);
  const chosen = base === undefined ? own : baseOf(base);
  if (own !== '/' && own !== chosen) {
    throw new UsageError(`--site ends in "${own}", but --base is "${chosen}". Give one path.`);
  }
  return { base: chosen, origin: url.origin };
}
