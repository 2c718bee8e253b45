import type { Picture, Viewport } from '../../../drawing/picture.ts';
import type { Moment } from './moment.ts';
import { narrowMarks } from './narrow.ts';
import { wideMarks } from './wide.ts';

/** How long a run takes to grow by a move, or to settle into another order. */
const QUICK = 400;

export function drawRun(moment: Moment, { mode, width }: Viewport, height: number): Picture {
  const added = moment.shown - moment.shownBefore;
  return {
    height,
    duration: moment.resting || added === 0 ? QUICK : Math.min(2400, 750 + 400 * added),
    marks: (mode === 'narrow' ? narrowMarks : wideMarks)(moment, width, height),
  };
}
