/** One mark's part in a change of picture, as SVG attributes over time. */
import { pathOf, tipOf, upTo } from './curve.ts';
import type { Motion } from './marks.ts';

export type Values = Record<string, string>;

export interface Move extends Pick<Motion, 'along' | 'steady'> {
  node: Element;
  from: Values;
  to: Values;
  during: NonNullable<Motion['during']>;
}

/** Attributes that cannot be interpolated, and those that `play.ts` fades as styles. */
const NOT_BLENDED = /^(fill|stroke|class|text-anchor|font-size)/;
const NUMBER = /-?\d*\.?\d+(e-\d+)?/g;

export function valuesOf(node: Element): Values {
  const names = node.getAttributeNames();
  return Object.fromEntries(names.map((name) => [name, node.getAttribute(name) ?? '']));
}

/** `old` is what the node has now. True if it changes. */
export function setValues(node: Element, values: Values, old = valuesOf(node)): boolean {
  const changed = Object.keys({ ...old, ...values }).filter((name) => old[name] !== values[name]);
  for (const name of changed) {
    const value = values[name];
    if (value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  return changed.length > 0;
}

/** The attributes that differ on the way. */
export function changing({ from, to, along }: Move): string[] {
  if (along) return ['opacity', 'transform' in to ? 'transform' : 'd'];
  const start: Values = { opacity: '1', ...from };
  return Object.entries({ opacity: '1', ...to })
    .filter(([name, value]) => (start[name] ?? value) !== value && !NOT_BLENDED.test(name))
    .map(([name]) => name);
}

/** The text of `to`, with each number part of the way from its counterpart in `from`. */
function blend(from = '1', to = '1', t: number): string {
  const starts: string[] = from.match(NUMBER) ?? [];
  return to.replace(
    NUMBER,
    (end) => `${Number(starts.shift() ?? end) * (1 - t) + Number(end) * t}`,
  );
}

/** The mark's attributes part of the way, from 0 to 1. */
export function valuesAt(move: Move, t: number): Values {
  const { from, to, along } = move;
  if (t === 1) return to;
  if (along) {
    const part = upTo(along, t);
    const partway: Values = 'transform' in to ? { transform: tipOf(part) } : { d: pathOf(part) };
    return { ...to, ...partway, opacity: t === 0 ? '0' : '1' };
  }
  const values = { ...to };
  for (const name of changing(move)) values[name] = blend(from[name], to[name], t);
  return values;
}
