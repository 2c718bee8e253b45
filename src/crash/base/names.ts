import type { CallSite } from './types.ts';

export const PLATFORM_NAMES = { windows: 'Windows', linux: 'Linux' };

/** The function's name, or the place as printed where the text names none. */
export function nameOf({ symbol, site }: CallSite): string {
  return symbol ?? site;
}

export function unnamedSite(printed: string): CallSite {
  return { symbol: null, module: null, offset: null, site: printed, source: null };
}
