/** The replay on a phone: the objects' states on top, the chart, and the present moment under it. */
import { actorHue } from '../../../drawing/hues.ts';
import { compact, line, path, rect, text, type Box, type Mark } from '../../../drawing/marks.ts';
import { PADDING } from '../../../drawing/picture.ts';
import { fits, textWidth, truncate } from '../../../drawing/text.ts';
import { chartMarks } from './layers.ts';
import { drawingOf, type Moment } from './moment.ts';
import { LEAST_PITCH, mostEvents, narrowPlan } from './narrow-plan.ts';
import { isBlamed } from './objects.ts';
import { outcomeShown, spanAt, WORDS, type Drawing } from './plan.ts';
import { laneRules, restingMarks } from './resting.ts';
import { codeMarks, sliceOf, stackMarks, type Listings } from './slice.ts';
import { WINDOW } from './waiting.ts';

const PAD = PADDING.narrow;
const LINE = 16;
const FOOT = 22;
/** The strip holds this many rows, shared between the code and the stack. */
const STRIP_ROWS = 5;
const STRIP_PITCH = 17;
const STRIP = STRIP_ROWS * STRIP_PITCH + 10;

function headHeight(rows: number): number {
  return (rows + 1) * LINE + 8;
}

/** The height that holds this many events. */
export function narrowHeight(events: number, rows: number, hasStrip: boolean): number {
  return headHeight(rows) + (events + 1) * LEAST_PITCH + FOOT + (hasStrip ? STRIP : 0);
}

function brief(state: string): string {
  return state.replace(/(held|read) by /, '');
}

/** Each object's name and state, on a step of its own, with a line down to its column. */
function headMarks(drawing: Drawing): Mark[] {
  const { chart, cast, plan, shown } = drawing;
  const [top] = plan.along;
  const states = chart.rows.flatMap((row, index) => {
    const [left = 0, right = 0] = plan.rows[index] ?? [];
    const y = (chart.rows.length - index) * LINE - 3;
    const span = spanAt(row, shown);
    const state = `${row.label}: ${span?.label ?? row.rest}`;
    const fill =
      isBlamed(drawing, row) || span?.tone === 'warning' ? 'fault' : span ? 'ink' : 'muted';
    // No other line rises as high as the last row's, so its words may stand on either side.
    const roomRight = plan.across[1] - right - 5;
    const isLong = [row.rest, ...row.spans.map(({ label }) => label)].some(
      (label) => !fits(brief(`${row.label}: ${label}`), left - 7, WORDS),
    );
    const isRight = index === chart.rows.length - 1 && isLong && roomRight > left;
    const room = isRight ? roomRight : left - 7;
    const words = fits(state, room - 3, WORDS) ? state : brief(state);
    const [x, tip] = isRight ? [right + 5, right + 2] : [left - 5, left - 2];
    return [
      path(`row-${index}-leader`, `M${tip},${y}H${(left + right) / 2}V${top}`, { stroke: 'faint' }),
      text(`row-${index}-name`, { x, y }, truncate(words, room, WORDS), {
        ...WORDS,
        fill,
        anchor: isRight ? 'start' : 'end',
      }),
    ];
  });
  const lanes = cast.map(({ lane }, index) => {
    const [x] = plan.timer(lane);
    const next = cast[index + 1];
    const style = { ...WORDS, bold: true, fill: actorHue(lane) };
    const room = (next ? plan.timer(next.lane)[0] : plan.across[1]) - x - 3;
    return text(
      `lane-${lane}-name`,
      { x, y: top - 10 },
      truncate(chart.lanes[lane] ?? '', room, style),
      style,
    );
  });
  return [...states, ...lanes];
}

/** The key to what is amber, and how the run came out. */
function footMarks(drawing: Drawing, width: number): Mark[] {
  const { chart, plan, shown } = drawing;
  const y = plan.along[1] + FOOT / 2;
  const outcome = outcomeShown(drawing);
  const style = {
    ...WORDS,
    bold: true,
    fill: outcome?.failed ? 'fault' : 'ink',
    anchor: 'end',
  } as const;
  // A timer that no event started has no other label here.
  const window =
    chart.bands.findLast(({ lane, from }) => lane === null && from < shown) ??
    chart.waits.find(
      ({ from, to, fired }) => from < 0 && (to ?? shown) >= shown && !(outcome && fired),
    );
  const room = width - 2 * PAD - 24 - textWidth(outcome?.label ?? '', style);
  return compact([
    window &&
      rect(
        'window-key',
        { x: PAD, y: y - 6, width: 12, height: 12 },
        { fill: 'time-wash', stroke: 'time-bar' },
      ),
    window &&
      text('window-label', { x: PAD + 17, y }, truncate(window.label, room, WINDOW), WINDOW),
    outcome && text('outcome', { x: width - PAD, y }, outcome.label, style),
  ]);
}

function stripMarks(drawing: Drawing, listings: Listings, width: number, top: number): Mark[] {
  const lines = Math.min(3, sliceOf(drawing, 0)?.event.code[1] ?? 0);
  const slice = sliceOf(drawing, STRIP_ROWS - lines);
  if (!slice) return [];
  const count = Math.min(slice.event.code[1], STRIP_ROWS - slice.rows.length);
  const row = (index: number, gap: number): Box => ({
    x: PAD,
    y: top + gap + index * STRIP_PITCH,
    width: width - 2 * PAD,
    height: STRIP_PITCH,
  });
  const boxOf = (index: number): Box => ({
    ...row(STRIP_ROWS - slice.rows.length + index, 8),
    height: STRIP_PITCH - 1,
  });
  const report = slice.report?.modelled ? undefined : slice.report;
  const printed = slice.rows.at(-1)?.site ? 'as reported' : 'inferred';
  const source = report && (report.reconstructed ? 'reconstructed' : printed);
  const note = source ?? (slice.older ? `${slice.older} older` : '');
  return [
    line('strip-rule', { x: 0, y: top }, { x: width, y: top }, { stroke: 'rule' }),
    ...codeMarks(slice, listings, row(0, 4), count),
    ...stackMarks(drawing, slice, boxOf, note),
  ];
}

export function narrowMarks(moment: Moment, width: number, height: number): Mark[] {
  const { cast, listings, resting } = moment;
  const foot = height - (listings ? STRIP : 0);
  const along = [headHeight(moment.chart.rows.length), foot - FOOT] as const;
  const drawing = drawingOf(
    moment,
    ({ events }) => events.length <= mostEvents(along),
    (chart, growing) => narrowPlan(chart, cast, along, width, growing),
  );
  return [
    ...chartMarks(drawing, restingMarks(drawing, resting ?? [])),
    ...(resting ? laneRules(drawing) : []),
    ...headMarks(drawing),
    ...footMarks(drawing, width),
    ...(listings ? stripMarks(drawing, listings, width, foot) : []),
  ];
}
