/** Draws the history of each lock, object and gauge. */
import { actorHue } from '../../../drawing/hues.ts';
import {
  group,
  moving,
  rect,
  text,
  type Attrs,
  type Box,
  type Mark,
  type Point,
  type TextStyle,
} from '../../../drawing/marks.ts';
import { fits, textWidth } from '../../../drawing/text.ts';
import type { RowSpan, StateRow } from '../chart/types.ts';
import { extentOf, SMALL, sweep, WORDS, type Drawing, type Extent, type Layers } from './plan.ts';

const FILLS = { plain: 'wash', freed: 'hatch', warning: 'fault-wash' } as const;
const NEAR = 70;
const ORIGIN = { x: 0, y: 0 };

interface Note {
  time: number;
  words: string;
  box: Box;
}

/** Words on a plain patch, since hatching, pins and arrows would run through them. */
export function patched(
  key: string,
  at: Point,
  words: string,
  style: TextStyle,
  fill: Attrs['fill'] = 'surface',
): Mark {
  const patch = { x: -3, y: -8, width: textWidth(words, style) + 6, height: 16 };
  return group(key, at, [
    rect('patch', patch, { rx: 2, fill }),
    text('words', ORIGIN, words, style),
  ]);
}

export function isBlamed({ chart, shown }: Drawing, { blamed }: StateRow): boolean {
  return blamed !== undefined && shown === chart.events.length;
}

function spanPaint({ tone }: RowSpan): Attrs {
  if (typeof tone === 'number') return { fill: `${actorHue(tone)}-wash`, stroke: actorHue(tone) };
  return { fill: FILLS[tone], stroke: tone === 'warning' ? 'fault' : 'faint' };
}

/** The rows that an event's pin touches or passes. */
function reachOf({ chart, cast }: Drawing, time: number): number[] {
  const touched = chart.rows.map(({ touches }) => touches.includes(time));
  const isBelow = chart.events[time]?.lane === cast.at(-1)?.lane;
  return [...touched.keys()].filter((index) =>
    (isBelow ? touched.slice(0, index + 1) : touched.slice(index)).includes(true),
  );
}

/** The stretches of a span between the pins that cross it, and then the whole span. */
function gapsIn([from, to]: Extent, pins: number[]): Extent[] {
  const edges = [from, ...pins.filter((at) => at > from && at < to)];
  return [...edges.map((edge, index): Extent => [edge, edges[index + 1] ?? to]), [from, to]];
}

function spanLabel(key: string, span: RowSpan, gaps: Extent[], y: number): Mark | undefined {
  const forms = [span.label, span.label.replace(/^(?:held|read) by /, '')];
  // A label far from where its span starts would be read as a later state.
  const near = gaps.filter(([from]) => from - (gaps[0]?.[0] ?? 0) < NEAR);
  const [choice] = forms.flatMap((words) =>
    near
      .filter(([from, to]) => fits(words, to - from - 13, WORDS))
      .map(([from]) => ({ words, from })),
  );
  if (!choice) return undefined;
  const { fill } = spanPaint(span);
  const style = {
    ...WORDS,
    bold: span.tone === 'freed',
    fill: span.tone === 'warning' ? 'fault' : 'ink',
  } as const;
  return patched(
    key,
    { x: choice.from + 9, y },
    choice.words,
    style,
    fill === 'hatch' ? 'surface' : fill,
  );
}

/** A phone's rows are too thin for words, so a new state is written across from the event that set it. */
export function changeNotes({ chart, cast, plan, shown }: Drawing): Note[] {
  const last = cast.at(-1);
  if (plan.wide || !last) return [];
  return chart.events.slice(0, shown).flatMap(({ lane }, time) => {
    const changes = chart.rows.flatMap(({ label, spans, touches }) => {
      const span = spans.find(({ from }) => from === time && touches.includes(time));
      return span && typeof span.tone !== 'number' ? `${label}: ${span.label}` : [];
    });
    const isLeft = lane === last.lane;
    const [from, to] = isLeft
      ? [plan.level(cast.at(-2)?.lane ?? lane, 3)[0], (plan.rows[0]?.[0] ?? 0) - 4]
      : [plan.level(last.lane, last.calls)[0] + 2, plan.across[1]];
    const words = changes.find((change) => fits(change, to - from, SMALL));
    // An arrow that leaves this row would run through the words.
    if (!words || chart.messages.some(({ from }) => from === time)) return [];
    const width = textWidth(words, SMALL);
    const box = { x: isLeft ? to - width : from, y: plan.timeOf(time) - 6, width, height: 12 };
    return { time, words, box };
  });
}

export function rowMarks(drawing: Drawing): Layers {
  const { chart, plan, shown } = drawing;
  const past: Mark[] = [];
  const over: Mark[] = [];
  const pins = chart.events.map((_, time) => ({
    at: plan.timeOf(time),
    reach: reachOf(drawing, time),
  }));
  chart.rows.forEach((row, index) => {
    const across = plan.rows[index] ?? [0, 0];
    const middle = (across[0] + across[1]) / 2;
    const faultAt = row.blamed ? plan.timeOf(chart.events.length - 1) : Infinity;
    const crossings = pins.filter(({ reach }) => reach.includes(index)).map(({ at }) => at);
    const track = plan.box(plan.along, across);
    over.push(rect(`row-${index}`, track, { rx: 3, stroke: 'faint', 'stroke-opacity': 0.35 }));
    row.spans.forEach((span, order) => {
      const key = `row-${index}-${order}`;
      const [from, end] = extentOf(drawing, span);
      const extent = [from, Math.min(end, faultAt)] as const;
      if (from >= faultAt) return;
      past.push(rect(`${key}-bar`, plan.box(extent, across), { rx: 3, ...spanPaint(span) }));
      const gaps = gapsIn([from, Math.min(end, faultAt - 6)], crossings);
      const label = plan.wide && span.from < shown && spanLabel(key, span, gaps, middle);
      if (label) over.push(moving(label, sweep(drawing, from + 16)));
    });
    const style = { ...WORDS, bold: true, fill: 'fault' } as const;
    const words = plan.wide && isBlamed(drawing, row) && row.blamed;
    if (words && fits(words, plan.along[1] - faultAt - 14, style)) {
      const blame = text(`row-${index}-blame`, { x: faultAt + 14, y: middle }, words, style);
      over.push(moving(blame, sweep(drawing, faultAt)));
    }
  });
  for (const { time, words, box } of changeNotes(drawing)) {
    const note = text(`note-${chart.events[time]?.id}`, { x: box.x, y: box.y + 6 }, words, SMALL);
    over.push(moving(note, sweep(drawing, box.y)));
  }
  return { past, over };
}
