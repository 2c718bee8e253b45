/** A link to one step: `?step=3&view=healthy#trigger`. The first view needs no name. */
import type { Position } from '../../../drawing/picture.ts';

export interface ViewOutline {
  id: string;
  length: number;
}

export function queryFor({ view, step }: Position, views: readonly ViewOutline[]): string {
  const query = new URLSearchParams({ step: String(step + 1) });
  if (view > 0) query.set('view', views[view]?.id ?? '');
  return `?${query}`;
}

/** A value that names no step or view falls back to the first. */
export function positionIn(search: string, views: readonly ViewOutline[]): Position {
  const query = new URLSearchParams(search);
  const view = Math.max(
    0,
    views.findIndex(({ id }) => id === query.get('view')),
  );
  const step = Number(query.get('step')) - 1;
  const exists = Number.isInteger(step) && step >= 0 && step < (views[view]?.length ?? 0);
  return { view, step: exists ? step : 0 };
}
