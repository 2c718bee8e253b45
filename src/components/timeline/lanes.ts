/** Draws what happens on the lanes: bands, timers, messages and events. */
import { arrow } from '../../drawing/arrow.ts';
import { pathOf, straight } from '../../drawing/curve.ts';
import { actorHue } from '../../drawing/hues.ts';
import {
  circle,
  group,
  moving,
  path,
  compact,
  rect,
  text,
  type Attrs,
  type Mark,
} from '../../drawing/marks.ts';
import { textWidth } from '../../drawing/text.ts';
import { pointOnLane, timeOf, type Axes } from './axes.ts';
import type { Clock } from './clock.ts';
import { flightOf } from './flight.ts';
import { labelsFor } from './labels.ts';
import type { Chart, Span } from './scene.ts';

export interface Drawing {
  chart: Chart;
  axes: Axes;
  clock: Clock;
}

const TIMER = { rx: 4, fill: 'time-bar' } as const;
const TIMER_OUTLINE = { rx: 4, fill: 'surface', stroke: 'time-bar' } as const;

/** A burst, a triangle, and the two bars of a pause button. */
const SHAPES = {
  fault: 'M0,-13L3,-6L10,-9L7,-2L13,2L6,4L7,12L1,7L-4,13L-5,5L-13,4L-7,-1L-11,-8L-3,-6Z',
  warning: 'M0,-9L9,7H-9Z',
  stuck: 'M-8,-9h6v18h-6ZM2,-9h6v18h-6Z',
};

/** A strip that grows with "now" for as long as its span lasts. */
export function growingStrip(
  { axes, clock }: Drawing,
  key: string,
  span: Span,
  across: number,
  thickness: number,
  attrs: Attrs,
): Mark | null {
  const passed = clock.passed(span);
  if (!passed) return null;
  const [from, to] = passed;
  return moving(rect(key, axes.strip(from, to, across, thickness), attrs), {
    ...clock.sweep(from + clock.scroll, to + clock.scroll),
    before: axes.wide ? { width: 0 } : { height: 0 },
  });
}

export function bandMarks(drawing: Drawing, wanted: 'window' | 'frozen'): Mark[] {
  const { chart, axes } = drawing;
  const { x, y, width, height } = axes.plot;
  const [middle, whole] = axes.wide ? [y + height / 2 - 12, height + 16] : [x + width / 2, width];
  return compact(
    chart.bands.map((band, index) => {
      if ((band.lane === null) !== (wanted === 'window')) return null;
      const key = `${wanted}-${index}`;
      return band.lane === null
        ? growingStrip(drawing, key, band, middle, whole, { fill: 'time-wash' })
        : growingStrip(drawing, key, band, axes.lanes[band.lane] ?? 0, 18, { fill: 'hatch' });
    }),
  );
}

export function waitMarks(drawing: Drawing): Mark[] {
  const { chart, axes, clock } = drawing;
  return compact(
    chart.waits.flatMap((wait, index) => {
      const across = axes.lanes[wait.lane] ?? 0;
      const bar = growingStrip(drawing, `timer-${index}`, wait, across, 8, TIMER);
      const [from] = clock.passed(wait) ?? [];
      if (from === undefined || !wait.fired || wait.to === null) return bar;
      // A timer that will run out shows its whole length as an outline, which the bar then fills.
      const due = Math.min(timeOf(axes, wait.to) - clock.scroll, axes.end);
      const armed = timeOf(axes, wait.from);
      const outline = rect(`timer-${index}-span`, axes.strip(from, due, across, 8), TIMER_OUTLINE);
      return [moving(outline, clock.sweep(armed, armed)), bar];
    }),
  );
}

export function messageMarks({ chart, axes, clock }: Drawing): Mark[] {
  return chart.messages.flatMap((message, index) => {
    const sent = timeOf(axes, message.from);
    if (message.from >= clock.shown || !clock.isVisible(sent)) return [];
    const { from, to, lands, hue } = flightOf(chart, axes, message);
    const [start = 0, end = 1] = clock.sweep(sent, lands).during ?? [];
    return arrow(`message-${index}`, straight(clock.view(from), clock.view(to)), {
      colour: hue,
      width: message.from === clock.shown - 1 ? 2.2 : 1.5,
      lost: message.lost,
      during: [start, Math.min(1, Math.max(end, start + 0.4))],
    });
  });
}

/** Dots along a lane, from where a message lands to the later step that takes it. */
export function queuedMarks({ chart, axes, clock }: Drawing): Mark[] {
  return chart.messages.flatMap((message, index) => {
    const { takenAt, from } = message;
    if (takenAt === null || takenAt === from + 1) return [];
    if (takenAt >= clock.shown || !clock.isVisible(timeOf(axes, from))) return [];
    const taken = timeOf(axes, takenAt);
    const { to, hue } = flightOf(chart, axes, message);
    const curve = straight(clock.view(to), clock.view(pointOnLane(axes, taken, message.lane)));
    const mark = path(`queued-${index}`, pathOf(curve), {
      stroke: hue,
      'stroke-width': 1.5,
      'stroke-dasharray': '0.1 5',
      'stroke-linecap': 'round',
    });
    return moving(mark, clock.sweep(taken, taken));
  });
}

export function eventMarks({ chart, axes, clock }: Drawing): Mark[] {
  return chart.events.slice(0, clock.shown).flatMap(({ lane, tone }, index) => {
    const time = timeOf(axes, index);
    if (!clock.isVisible(time)) return [];
    const ring = { stroke: 'surface', 'stroke-width': 2 } as const;
    const radius = index === clock.shown - 1 ? 8.5 : 6.5;
    const shape = tone
      ? path(tone, SHAPES[tone], { ...ring, fill: 'fault', 'stroke-width': 1 })
      : circle('dot', { x: 0, y: 0 }, radius, { ...ring, fill: actorHue(lane) });
    const at = clock.view(pointOnLane(axes, time, lane));
    return moving(group(`event-${index}`, at, [shape]), clock.sweep(time, time));
  });
}

export function labelMarks({ chart, axes, clock }: Drawing): Mark[] {
  return labelsFor(chart, axes).flatMap(({ key, words, style, at, event }) => {
    const reach = axes.wide ? textWidth(words, style) / 2 : 8;
    const centre = axes.wide ? at.x : at.y;
    const time = timeOf(axes, event);
    const inView =
      clock.isVisible(centre - reach + 8) &&
      centre + reach - clock.scroll <= axes.end + (axes.wide ? 20 : 0);
    if (event >= clock.shown || !inView || (/^(event|message)/.test(key) && !clock.isVisible(time)))
      return [];
    return moving(
      text(`${key}-label`, clock.view(at), words, { ...style, anchor: 'middle', halo: true }),
      clock.sweep(time, time),
    );
  });
}
