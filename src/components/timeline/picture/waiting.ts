/** Draws stretches of time: windows, frozen lanes and timers. */
import { range } from 'd3-array';
import { moving, path, rect, round, text, type Box } from '../../../drawing/marks.ts';
import { overlaps, placeLabels } from '../../../drawing/placement.ts';
import { fits, textWidth } from '../../../drawing/text.ts';
import type { Band } from '../chart/types.ts';
import { changeNotes, patched } from './objects.ts';
import { extentOf, SMALL, stackAt, sweep, WORDS, type Drawing, type Layers } from './plan.ts';

/** The least room at the foot for the word that ends at "now". */
const OUTCOME_ROOM = 150;
export const WINDOW = { ...WORDS, bold: true, fill: 'time' } as const;

export function windowMarks(drawing: Drawing): Layers {
  const { chart, plan, shown } = drawing;
  const windows = chart.bands.filter(({ lane }) => lane === null);
  const past = windows.map((band, index) =>
    rect(`window-${index}`, plan.box(extentOf(drawing, band), plan.across), { fill: 'time-wash' }),
  );
  // One label serves all that follow it, and only the latest is sure of its room.
  const latest = windows.findLast(({ from }) => from < shown);
  if (!latest || !plan.wide) return { past, over: [] };
  const [from] = extentOf(drawing, latest);
  const width = textWidth(latest.label, WINDOW);
  const first = Math.min(from + 7, plan.along[1] - width) + width / 2;
  // A label of two lines may rise into the top row, so there are other spots, and last the foot.
  const shifts = [...range(0, 120, 12), ...range(-12, -360, -12)];
  const spots = shifts.map((shift) => ({ x: first + shift, y: plan.across[0] + 9 }));
  const outcomeRoom = Math.max(OUTCOME_ROOM, textWidth(chart.outcome?.label ?? '', WINDOW) + 12);
  spots.push({ x: plan.nowAt(shown) - outcomeRoom - width / 2, y: plan.across[1] + 9 });
  const bars = plan.events.map(({ box }) => box);
  const bounds = plan.box([0, plan.along[1] + 4], [0, plan.across[1] + 20]);
  const over = placeLabels([{ width, height: 12, spots }], bars, bounds).map(({ at }) =>
    moving(
      text('window-label', at, latest.label, { ...WINDOW, anchor: 'middle' }),
      sweep(drawing, from),
    ),
  );
  return { past, over };
}

/** The hatching of each frozen lane, on top of the calls that it is frozen in, and its label's room. */
export function frozenBars(drawing: Drawing): { band: Band; box: Box; label: Box }[] {
  const { chart, plan } = drawing;
  return chart.bands.flatMap((band) => {
    const { lane, from } = band;
    if (lane === null) return [];
    const under = stackAt(plan.calls, lane, from).filter((call) => call.open || call.to > from);
    const own = chart.events[from]?.lane === lane ? plan.events[from]?.box : undefined;
    const [begins, ends] = extentOf(drawing, band);
    const start = own ? (plan.wide ? own.x + own.width + 2 : own.y + own.height) : begins;
    const box = plan.box([start, Math.max(start, ends)], plan.level(lane, under.length));
    // On a phone the label takes the row of the next event, which another lane makes.
    const middle = plan.wide ? box.y + box.height / 2 : plan.timeOf(from + 1);
    const width = textWidth(band.label, WORDS);
    return {
      band,
      box,
      label: { x: box.x + (plan.wide ? 8 : 4), y: middle - 7, width, height: 14 },
    };
  });
}

export function frozenMarks(drawing: Drawing): Layers {
  const { plan, shown } = drawing;
  const bars = frozenBars(drawing);
  const taken = [...plan.events, ...plan.calls, ...changeNotes(drawing)];
  const past = bars.map(({ box }, index) => rect(`frozen-${index}`, box, { rx: 3, fill: 'hatch' }));
  const over = bars.flatMap(({ band, box, label }, index) => {
    const isInside = plan.wide
      ? band.from < shown && label.x + label.width <= box.x + box.width
      : band.from + 1 < Math.min(shown, band.to ?? shown);
    if (!isInside || taken.some((other) => overlaps(other.box, label))) return [];
    const at = { x: label.x, y: label.y + label.height / 2 };
    const mark = patched(`frozen-${index}-label`, at, band.label, { ...WORDS, fill: 'muted' });
    return moving(mark, sweep(drawing, plan.wide ? at.x : at.y));
  });
  return { past, over };
}

/** A timer is a wedge, which has drained to nothing when it fires. */
export function timerMarks(drawing: Drawing): Layers {
  const { chart, plan, shown } = drawing;
  const layers: Layers = { past: [], over: [] };
  chart.waits.forEach((wait, index) => {
    const [from, to] = extentOf(drawing, wait);
    const [top, foot] = plan.timer(wait.lane);
    const left = wait.fired ? foot : chart.events.length > 0 ? (top + foot) / 2 : top;
    const corners = [
      [from, top],
      [to, left],
      [to, foot],
      [from, foot],
    ] as const;
    const points = corners.map(([time, across]) => plan.point(time, across));
    const wedge = `M${points.map(({ x, y }) => `${round(x)},${round(y)}`).join('L')}Z`;
    layers.past.push(path(`timer-${index}`, wedge, { fill: 'time-bar', 'fill-opacity': 0.35 }));
    if (wait.from >= shown) return;
    const box = plan.box([from, to], [top, foot]);
    const style = { ...SMALL, fill: 'time', anchor: 'end' } as const;
    const at = { x: to - 4, y: (top + foot) / 2 - 1 };
    const marks = [rect(`timer-${index}-span`, box, { rx: 2, stroke: 'time-bar' })];
    const shares = chart.waits.some(
      (other, order) =>
        order < index && other.lane === wait.lane && (other.to ?? Infinity) > wait.from,
    );
    // A timer's label says what its expiry means, which is untrue of one that was stopped.
    const wasStopped = wait.to !== null && !wait.fired;
    if (plan.wide && !shares && !wasStopped && fits(wait.label, to - from - 8, style))
      marks.push(text(`timer-${index}-label`, at, wait.label, style));
    layers.over.push(...marks.map((mark) => moving(mark, sweep(drawing, from))));
  });
  return layers;
}
