/** A sketch of C that runs line by line, with a few values to watch. */
import { atOrigin, group, HEADING, rect, text, type Box, type Mark } from '../../drawing/marks.ts';
import { itemAt, PADDING, type Layout, type Picture } from '../../drawing/picture.ts';
import { truncate } from '../../drawing/text.ts';
import { listingMarks } from './listing.ts';
import type { FlowData, FlowLine, FlowStep, Watched } from './scene.ts';

const DURATION = 1000;

function watchedMark({ name, value, changed }: Watched, box: Box, size: number): Mark {
  const { width, height } = box;
  const x = size - 7;
  const style = { size, bold: true, fill: changed ? 'focus' : 'ink' } as const;
  return group(`watch-${name}`, box, [
    rect('box', atOrigin(box), {
      rx: 6,
      fill: changed ? 'focus-wash' : 'surface',
      stroke: changed ? 'focus' : 'rule',
      'stroke-width': changed ? 2 : 1,
    }),
    text('name', { x, y: height * 0.29 }, truncate(name, width - 2 * x, HEADING), HEADING),
    text('value', { x, y: height * 0.69 }, truncate(value, width - 2 * x, style), style),
  ]);
}

function wide(lines: FlowLine[], step: FlowStep, rows: number, width: number): Picture {
  const [top, pitch, reach, gap, boxHeight] = [38, 23, 40, 36, 62];
  const panel = step.watched.length > 0 ? 170 : 0;
  const codeWidth = Math.min(460, width - 2 * PADDING.wide - reach - gap - panel);
  const x = (width - codeWidth - gap - panel + reach) / 2;
  const height = top + Math.max(rows * pitch, step.watched.length * (boxHeight + 12)) + 14;
  const boxOf = (index: number): Box => ({
    x: x + codeWidth + gap,
    y: top + index * (boxHeight + 12),
    width: panel,
    height: boxHeight,
  });
  const marks = [
    text('heading', { x: x + 10, y: 20 }, 'A sketch. Shaded lines have run', HEADING),
    ...listingMarks(lines, step, { x, y: top, width: codeWidth, pitch, size: 15, reach }),
    ...step.watched.map((watched, index) => watchedMark(watched, boxOf(index), 19)),
  ];
  return { height, marks, duration: DURATION };
}

function narrow(lines: FlowLine[], step: FlowStep, rows: number, width: number): Picture {
  const [pad, top, pitch, reach, gap, boxHeight] = [PADDING.narrow, 6, 18, 22, 6, 46];
  const x = pad + reach + 4;
  const below = top + rows * pitch + 8;
  const count = step.watched.length;
  const stride = (width - 2 * pad + gap) / count;
  const boxOf = (index: number): Box => ({
    x: pad + index * stride,
    y: below,
    width: stride - gap,
    height: boxHeight,
  });
  const marks = [
    ...listingMarks(lines, step, { x, y: top, width: width - x - pad, pitch, size: 12, reach }),
    ...step.watched.map((watched, index) => watchedMark(watched, boxOf(index), 14)),
  ];
  return { height: below + (count > 0 ? boxHeight + 8 : 0), marks, duration: DURATION };
}

export const layout: Layout<FlowData> = ({ views }, position, { width, mode }) => {
  const view = itemAt(views, position.view, 'view');
  const step = itemAt(view.steps, position.step, 'step');
  const rows = Math.max(...views.map(({ lines }) => lines.length));
  return (mode !== 'narrow' ? wide : narrow)(view.lines, step, rows, width);
};
