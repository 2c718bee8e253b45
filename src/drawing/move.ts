/** One mark's part in a change of picture, as SVG attributes over time. */
import { pathOf, tipOf, upTo } from './curve.ts';
import type { Motion } from './marks.ts';

export type Values = Record<string, string>;

export interface Move extends Pick<Motion, 'along' | 'steady'> {
  node: Element;
  from: Values;
  to: Values;
  during: NonNullable<Motion['during']>;
  /** The attributes that differ on the way. */
  changing: string[];
}

/** Attributes that cannot be interpolated, and those that `play.ts` fades as styles. */
const NOT_BLENDED = /^(fill|stroke|class|text-anchor|font-size)/;
const NUMBER = /-?\d*\.?\d+(e-\d+)?/g;

export function moveOf(move: Omit<Move, 'changing'>): Move {
  const { from, to, along } = move;
  if (along) return { ...move, changing: ['opacity', 'transform' in to ? 'transform' : 'd'] };
  const start: Values = { opacity: '1', ...from };
  const changing = Object.entries({ opacity: '1', ...to })
    .filter(([name, value]) => (start[name] ?? value) !== value && !NOT_BLENDED.test(name))
    .map(([name]) => name);
  return { ...move, changing };
}

export function valuesOf(node: Element): Values {
  const values: Values = {};
  for (const name of node.getAttributeNames()) values[name] = node.getAttribute(name) ?? '';
  return values;
}

/** `old` is what the node has now. True if it changes. */
export function setValues(node: Element, values: Values, old: Values): boolean {
  const changed = Object.keys({ ...old, ...values }).filter((name) => old[name] !== values[name]);
  for (const name of changed) {
    const value = values[name];
    if (value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  return changed.length > 0;
}

export function numbersIn(text: string): number[] {
  return text.match(NUMBER)?.map(Number) ?? [];
}

/** The text of `to`, with each number part of the way from its counterpart in `from`. */
function blend(from = '1', to = '1', t: number): string {
  const starts = numbersIn(from);
  return to.replace(NUMBER, (digits) => {
    const end = Number(digits);
    return `${end + ((starts.shift() ?? end) - end) * (1 - t)}`;
  });
}

/** The mark's attributes part of the way, from 0 to 1. */
export function valuesAt({ from, to, along, changing }: Move, t: number): Values {
  if (t === 1) return to;
  if (along) {
    const part = upTo(along, t);
    const partway: Values = 'transform' in to ? { transform: tipOf(part) } : { d: pathOf(part) };
    return { ...to, ...partway, opacity: t === 0 ? '0' : '1' };
  }
  const values = { ...to };
  for (const name of changing) values[name] = blend(from[name], to[name], t);
  return values;
}
