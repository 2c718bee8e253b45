import { round, type Attrs } from './marks.ts';
import type { Colour } from './palette.ts';

export interface Paints {
  /** Each picture has its own hatch pattern, because one inside a hidden SVG does not paint. */
  hatchId: string;
  colour(name: Colour): string;
}

export function themedPaints(hatchId: string): Paints {
  return { hatchId, colour: (name) => `var(--${name})` };
}

/** A mark's attributes as SVG needs them: numbers rounded, and colour names turned into paint. */
export function resolve(attrs: Attrs, paints: Paints): Record<string, string> {
  const resolved: Record<string, string> = {};
  for (const [name, value] of Object.entries(attrs)) {
    if (value === undefined) continue;
    resolved[name] = String(typeof value === 'number' ? round(value) : value);
  }
  for (const name of ['fill', 'stroke'] as const) {
    const paint = attrs[name];
    if (paint === 'hatch') resolved[name] = `url(#${paints.hatchId})`;
    else if (paint && paint !== 'none') resolved[name] = paints.colour(paint);
  }
  return resolved;
}
