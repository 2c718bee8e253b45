/** Stacks the chart's marks. Time passes by one curtain being drawn aside, which is cheap to move. */
import { group, line, moving, rect, type Mark } from '../../../drawing/marks.ts';
import { messageMarks } from './messages.ts';
import { rowMarks } from './objects.ts';
import { pinMarks } from './pins.ts';
import { atOnce, type Drawing } from './plan.ts';
import { callMarks, eventMarks } from './stacks.ts';
import { frozenMarks, timerMarks, windowMarks } from './waiting.ts';

/**
 * The `riders` travel with "now", and are placed from it. The `panel` lies over the curtain but
 * under the events, which its ties may pass.
 */
export function chartMarks(drawing: Drawing, riders: Mark[], panel: Mark[] = []): Mark[] {
  const { plan, shown } = drawing;
  const [first, last] = plan.across;
  const length = plan.along[1] - plan.along[0];
  const now = group('now', plan.point(plan.nowAt(shown), 0), [
    rect('curtain', plan.box([0, length], [first - 1, last + 1]), { fill: 'surface' }),
    line('line', plan.point(0, first + (plan.wide ? 18 : 0)), plan.point(0, last), {
      stroke: 'faint',
    }),
    ...riders.map(atOnce),
  ]);
  const layers = [
    windowMarks,
    rowMarks,
    messageMarks,
    pinMarks,
    timerMarks,
    frozenMarks,
    callMarks,
  ].map((marksOf) => marksOf(drawing));
  // A bar that grows behind the curtain may as well do so at once.
  const paced = (marks: Mark[]): Mark[] => (drawing.onlyGrows ? marks.map(atOnce) : marks);
  return [
    ...paced(layers.flatMap(({ past }) => past)),
    moving(now, { steady: true }),
    // Reversed, so that a row's words lie on top of the pins that cross them.
    ...paced(layers.toReversed().flatMap(({ over }) => over)),
    ...panel,
    ...paced(eventMarks(drawing)),
  ];
}
