import { actorHue } from '../../drawing/hues.ts';
import { group, line, moving, text, type Mark } from '../../drawing/marks.ts';
import { PADDING, type Picture } from '../../drawing/picture.ts';
import { axesFor, drawnLanes, LABEL, ROW_PITCH, timeOf, type Canvas } from './axes.ts';
import { clockFor } from './clock.ts';
import {
  bandMarks,
  eventMarks,
  labelMarks,
  messageMarks,
  queuedMarks,
  waitMarks,
  type Drawing,
} from './lanes.ts';
import { stateMarks } from './rows.ts';
import type { Chart } from './scene.ts';

function laneMarks({ chart, axes }: Drawing): Mark[] {
  return drawnLanes(chart).flatMap((index) => {
    const name = chart.lanes[index] ?? '';
    const across = axes.lanes[index] ?? 0;
    const [from, to] = [axes.point(axes.start, across), axes.point(axes.end, across)];
    const style = { ...LABEL, bold: true, fill: actorHue(index) };
    return [
      line(`lane-${index}`, from, to, { stroke: 'rule', 'stroke-width': 1.5 }),
      axes.wide
        ? text(`lane-${index}-name`, { x: PADDING.wide, y: across }, name, style)
        : text(`lane-${index}-name`, { x: across, y: 17 }, name, { ...style, anchor: 'middle' }),
    ];
  });
}

/** The line that sweeps through time, and says at the end how the run came out. */
function nowMark({ chart, axes, clock }: Drawing): Mark {
  const outcome = clock.shown === chart.events.length ? chart.outcome : null;
  const fill = outcome?.failed ? 'fault' : outcome ? 'ink' : 'muted';
  const { x, y, width, height } = axes.plot;
  const time = clock.now - clock.scroll;
  const style = { size: 13, fill, bold: Boolean(outcome), halo: true, anchor: 'middle' } as const;
  const stroke = { stroke: axes.wide ? 'faint' : fill } as const;
  const foot = height + chart.rows.length * ROW_PITCH + 4;
  // After a fault, the outcome goes under that event with no line, or it would look like another.
  const faulted = outcome && chart.events.at(-1)?.tone === 'fault';
  const back = faulted ? timeOf(axes, clock.shown - 1) - clock.now : 0;
  const mark = axes.wide
    ? group('now', { x: time, y }, [
        !faulted && line('line', { x: 0, y: 0 }, { x: 0, y: foot }, stroke),
        text('label', { x: back, y: foot + 9 }, outcome?.label ?? 'now', style),
      ])
    : group('now', { x, y: time }, [
        outcome && line('line', { x: 6, y: 0 }, { x: width - 6, y: 0 }, stroke),
        outcome && text('label', { x: width / 2, y: 0 }, ` ${outcome.label} `, style),
      ]);
  return moving(mark, { steady: true });
}

/** A run after `shown` of its events, moving on from `shownBefore`. */
export function drawRun(chart: Chart, shown: number, shownBefore: number, canvas: Canvas): Picture {
  // The word under the "now" line needs a strip of its own.
  const footer = canvas.mode === 'narrow' ? 0 : 14;
  const axes = axesFor(chart, { ...canvas, height: canvas.height - footer });
  const drawing = { chart, axes, clock: clockFor(axes, shown, shownBefore) };
  return {
    height: canvas.height,
    duration: canvas.growing ? 450 : Math.min(2400, 750 + 400 * (shown - shownBefore)),
    marks: [
      ...bandMarks(drawing, 'window'),
      ...laneMarks(drawing),
      ...bandMarks(drawing, 'frozen'),
      nowMark(drawing),
      ...waitMarks(drawing),
      ...stateMarks(drawing),
      ...queuedMarks(drawing),
      ...messageMarks(drawing),
      ...eventMarks(drawing),
      ...labelMarks(drawing),
    ],
  };
}
