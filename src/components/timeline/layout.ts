import { itemAt, NARROW_HEIGHT, type Layout } from '../../drawing/picture.ts';
import { drawnLanes, ROW_PITCH, wholeHeight } from './axes.ts';
import { drawRun } from './draw.ts';
import type { TimelineData } from './scene.ts';

const TIGHTEST_PITCH = 66;

function wideHeight(lanes: number, rows: number, tallest: number): number {
  const [gaps, fixed] = [lanes - 1, 114 + rows * ROW_PITCH];
  const pitch = lanes > 3 ? 80 : 96;
  return fixed + Math.max(gaps * TIGHTEST_PITCH, Math.min(gaps * pitch, tallest - fixed));
}

export const layout: Layout<TimelineData> = ({ runs }, { view, step }, viewport) => {
  const { chart, stops } = itemAt(runs, view, 'run');
  const rows = Math.max(...runs.map((each) => each.chart.rows.length));
  const lanes = Math.max(...runs.map((each) => drawnLanes(each.chart).length));
  const height =
    viewport.mode === 'narrow'
      ? Math.max(NARROW_HEIGHT, viewport.still ? wholeHeight(chart, rows) : 0)
      : wideHeight(lanes, rows, viewport.mode === 'slide' ? viewport.targetHeight : Infinity);
  return drawRun(chart, stops[step] ?? 0, stops[step - 1] ?? 0, { ...viewport, height, rows });
};
