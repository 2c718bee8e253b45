/** A link to one step: `?step=3&view=healthy#trigger`. The first view needs no name, and `order` is a handle's position. */
import type { Position } from '../../../drawing/picture.ts';

export interface ViewOutline {
  id: string;
  length: number;
  /** How many positions its handle has, if it has one. */
  orders?: number;
}

export function queryFor({ view, step, order }: Position, views: readonly ViewOutline[]): string {
  const query = new URLSearchParams({ step: String(step + 1) });
  if (view > 0) query.set('view', views[view]?.id ?? '');
  if (order !== undefined) query.set('order', String(order + 1));
  return `?${query}`;
}

/** A value that names no step or view falls back to the first. */
export function positionIn(search: string, views: readonly ViewOutline[]): Position {
  const query = new URLSearchParams(search);
  const view = Math.max(
    0,
    views.findIndex(({ id }) => id === query.get('view')),
  );
  const { length = 0, orders = 0 } = views[view] ?? {};
  const indexIn = (name: string, count: number): number | undefined => {
    const index = Number(query.get(name)) - 1;
    return Number.isInteger(index) && index >= 0 && index < count ? index : undefined;
  };
  const order = indexIn('order', orders);
  if (order !== undefined) return { view, step: length - 1, order };
  return { view, step: indexIn('step', length) ?? 0 };
}
