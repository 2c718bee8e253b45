/** Draws locks, objects and gauges: as bars under the lanes, or as their present state. */
import { actorHue } from '../../drawing/hues.ts';
import {
  line,
  moving,
  compact,
  rect,
  text,
  type Attrs,
  type Mark,
  type Point,
} from '../../drawing/marks.ts';
import type { Colour } from '../../drawing/palette.ts';
import { PADDING } from '../../drawing/picture.ts';
import { fits, textWidth, truncate } from '../../drawing/text.ts';
import { LABEL, pointOnLane, ROW_PITCH, timeOf } from './axes.ts';
import { growingStrip, type Drawing } from './lanes.ts';
import type { StateRow, RowSpan } from './scene.ts';

const FONT = { size: 13 };
const FILLS = { plain: 'wash', freed: 'hatch', warning: 'fault-wash' } as const;

function paintOf(span: RowSpan | undefined, atFault: boolean): Attrs {
  if (!span) return { rx: 3, stroke: atFault ? 'fault' : 'rule' };
  const { tone } = span;
  const fill: Attrs['fill'] = typeof tone === 'number' ? `${actorHue(tone)}-wash` : FILLS[tone];
  return { rx: 3, fill, stroke: atFault || tone === 'warning' ? 'fault' : 'surface' };
}

/** Hatching would run through the words, so they get a plain patch to stand on. */
function labelMarks(
  key: string,
  at: Point,
  words: string,
  span?: RowSpan,
  fill: Colour = 'ink',
): Mark[] {
  const patch = { x: at.x - 3, y: at.y - 8, width: textWidth(words, FONT) + 6, height: 16 };
  return compact([
    span?.tone === 'freed' && rect(`${key}-patch`, patch, { rx: 2, fill: 'surface' }),
    text(`${key}-label`, at, words, { ...FONT, fill }),
  ]);
}

function isBlamed({ chart, clock }: Drawing, row: StateRow): boolean {
  return row.blamed !== undefined && clock.shown === chart.events.length;
}

/** A line from the fault down to the thing that it touched. */
function blameMark({ chart, axes, clock }: Drawing, y: number): Mark | null {
  const last = chart.events.at(-1);
  if (last?.tone !== 'fault') return null;
  const time = timeOf(axes, chart.events.length - 1);
  const from = clock.view(pointOnLane(axes, time, last.lane));
  const mark = line('blame', from, { x: from.x, y }, { stroke: 'fault', 'stroke-width': 2 });
  return moving(mark, { ...clock.sweep(time, clock.now), before: { y2: from.y } });
}

function barMarks(drawing: Drawing): Mark[] {
  const { chart, axes, clock } = drawing;
  return compact(
    chart.rows.flatMap((row, index) => {
      const y = axes.plot.y + axes.plot.height + (index + 0.5) * ROW_PITCH;
      const atFault = isBlamed(drawing, row);
      const bars = row.spans.flatMap((span, order) => {
        const key = `row-${index}-${order}`;
        const [from = 0, to = 0] = clock.passed(span) ?? [];
        const blamed = row.blamed?.startsWith(span.label)
          ? row.blamed
          : `${span.label}: ${row.blamed}`;
        const options = [
          atFault && span.to === null ? blamed : span.label,
          span.label,
          span.label.replace(/^(?:held|read) by /, ''),
        ];
        const words = options.find((option) => fits(option, to - from - 10, FONT));
        const label = words ? labelMarks(key, { x: from + 7, y }, words, span) : [];
        const paint = paintOf(span, atFault && span.to === null);
        const appears = from + clock.scroll + 30;
        return [
          growingStrip(drawing, key, span, y, 22, paint),
          ...label.map((mark) => moving(mark, clock.sweep(appears, appears))),
        ];
      });
      const name = text(`row-${index}`, { x: PADDING.wide, y }, row.label, {
        ...LABEL,
        fill: atFault ? 'fault' : 'muted',
      });
      return [name, ...bars, atFault && blameMark(drawing, y - 11)];
    }),
  );
}

function chipMarks(drawing: Drawing): Mark[] {
  const { chart, axes, clock } = drawing;
  const pad = PADDING.narrow;
  const width = (axes.plot.width + 8 - 2 * pad - 4) / 2;
  return chart.rows.flatMap((row, index) => {
    const span = row.spans.find(
      ({ from, to }) => from < clock.shown && (to === null || to >= clock.shown),
    );
    const box = {
      x: pad + (index % 2) * (width + 4),
      y: axes.end + 6 + Math.floor(index / 2) * 24,
      width,
      height: 21,
    };
    const atFault = isBlamed(drawing, row);
    const state = `${row.label}: ${span?.label ?? row.rest}`;
    const words =
      [atFault ? `${row.label}: ${row.blamed}` : state, state].find((each) =>
        fits(each, width - 12, FONT),
      ) ?? truncate(state.replace('held by ', ''), width - 12, FONT);
    const fill = atFault ? 'fault' : span ? 'ink' : 'muted';
    return [
      rect(`chip-${index}`, box, paintOf(span, atFault)),
      ...labelMarks(`chip-${index}`, { x: box.x + 6, y: box.y + 10.5 }, words, span, fill),
    ];
  });
}

export function stateMarks(drawing: Drawing): Mark[] {
  return drawing.axes.wide ? barMarks(drawing) : chipMarks(drawing);
}
