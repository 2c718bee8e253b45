import type { Picture, Viewport } from '../../drawing/picture.ts';
import { chipRows, ROW_PITCH } from '../timeline/axes.ts';
import { chartOf } from '../timeline/chart.ts';
import { drawRun } from '../timeline/draw.ts';
import type { Game, Situation } from './run.ts';

/** A timeline of the reader's run so far. Its height is fixed, so the controls never move. */
export function pictureOf(
  { data }: Game,
  { machine, trace }: Situation,
  viewport: Viewport,
): Picture {
  const whole = chartOf(machine, trace);
  const chart = { ...whole, rows: whole.rows.filter(({ label }) => data.rows.includes(label)) };
  const rows = data.rows.length;
  const height =
    viewport.mode !== 'narrow'
      ? 114 + (chart.lanes.length - 1) * 56 + rows * ROW_PITCH
      : 172 + chipRows(rows) * 24;
  const shown = chart.events.length;
  const canvas = { ...viewport, height, rows, growing: true };
  return drawRun(chart, shown, Math.max(0, shown - 1), canvas);
}
