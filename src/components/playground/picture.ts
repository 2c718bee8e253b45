import type { Picture, Viewport } from '../../drawing/picture.ts';
import { chipRows, ROW_PITCH } from '../timeline/axes.ts';
import { chartOf } from '../timeline/chart.ts';
import { drawRun } from '../timeline/draw.ts';
import type { Game, Situation } from './run.ts';

/** The reader's run so far, in a frame that never grows. */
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
  return drawRun(chart, shown, Math.max(0, shown - 1), {
    ...viewport,
    height,
    rows,
    growing: true,
  });
}
