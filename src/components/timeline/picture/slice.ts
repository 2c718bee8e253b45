/** One moment of a run: the line that runs, and the stack under it, held against the report. */
import { actorHue, type Hue } from '../../../drawing/hues.ts';
import {
  atOrigin,
  DASHED,
  group,
  moving,
  rect,
  text,
  translate,
  type Box,
  type Mark,
} from '../../../drawing/marks.ts';
import { fits, textWidth, truncate } from '../../../drawing/text.ts';
import type { Call, LaneEvent, Report } from '../chart/types.ts';
import { CODE, focusOf, sourceName, stackAt, sweep, type Drawing } from './plan.ts';
import { isInferred } from './stacks.ts';

const SLIDE = 18;

/** The rows of each thread's code. */
export type Listings = Record<string, string[]>;

export interface SliceRow {
  name: string;
  /** As the report prints it, where this row is one of the report's. */
  site?: string;
  /** Missing for a row of the report that the model leaves out. */
  call?: Call;
}

export interface Slice {
  event: LaneEvent;
  time: number;
  hue: Hue;
  /** Innermost first. */
  rows: SliceRow[];
  /** How many frames lie under the rows. */
  older: number;
  /** Set at the moment that the report printed. */
  report?: Report;
}

/** Pairs each call with the report's next row of that name, and keeps the rows that it passes. */
export function linedUp(calls: Call[], { frames }: Report): SliceRow[] {
  let next = 0;
  return calls.flatMap((call) => {
    const found = frames.findIndex(({ name }, index) => index >= next && name === call.name);
    if (found < 0) return { name: call.name, call };
    const passed = frames.slice(next, found);
    next = found + 1;
    return [...passed, { ...frames[found], name: call.name, call }];
  });
}

/** The slice through the event in focus. It has at most `most` rows. */
export function sliceOf(drawing: Drawing, most: number): Slice | undefined {
  const { chart, cast, plan, shown } = drawing;
  const time = Math.max(0, focusOf(drawing));
  const event = chart.events[time];
  if (!event) return undefined;
  // The last lane's rows stand level with its bars, so the two fold alike.
  const known: Call[] = event.lane === cast.at(-1)?.lane ? plan.calls : chart.calls;
  const calls = stackAt(known, event.lane, time).toReversed();
  const report = time === chart.reportedAt && shown > 0 ? drawing.report : undefined;
  const all = report ? linedUp(calls, report) : calls.map((call) => ({ name: call.name, call }));
  const rows: SliceRow[] = all.slice(0, most);
  const older = report
    ? report.frames.length - rows.filter(({ site }) => site).length
    : (rows.at(-1)?.call?.depth ?? 0);
  return { event, time, hue: actorHue(event.lane), rows, older, report };
}

/** `box` is the first row's. The rows follow the line that runs if the code is longer than `count`. */
export function codeMarks(slice: Slice, listings: Listings, box: Box, count: number): Mark[] {
  const { thread, tone, code } = slice.event;
  const [first, length] = code;
  const rows = listings[thread] ?? [];
  const lead = Math.max(0, Math.floor((count - length) / 2));
  const top = Math.max(0, Math.min(first - lead, rows.length - count));
  const hue = tone ? 'fault' : slice.hue;
  const height = Math.min(length, count) * box.height;
  const marker = group('marker', { x: box.x, y: box.y + (first - top) * box.height }, [
    rect('wash', { ...atOrigin(box), height }, { rx: 3, fill: `${hue}-wash` }),
    rect('edge', { x: 0, y: 0, width: 3, height }, { fill: hue }),
  ]);
  const lines = rows.slice(top, top + count).map((row, index) => {
    const isRunning = top + index >= first && top + index < first + length;
    const at = { x: box.x + 9, y: box.y + (index + 0.5) * box.height };
    const style = { ...CODE, fill: isRunning ? 'ink' : 'muted' } as const;
    return text(`code-${index}`, at, truncate(row, box.width - 11, CODE), style);
  });
  // A slow marker would seem to run the lines that it passes.
  return [marker, ...lines].map((mark) => moving(mark, { during: [0, 0.25] }));
}

/** A printed row without its module, without its function's size too, and with only its name. */
const SHORTENINGS = [/^$/, / \[.*\]$|^[^!]*!/, /\/0x.*| \[.*\]$|^[^!]*!/g, /\+.*|^[^!]*!/g];

/** The rows in the fullest form that all of them fit. */
function wordsOf(rows: readonly SliceRow[], roomOf: (index: number) => number): string[] {
  const full = rows.map(({ name, site }) => site ?? sourceName(name));
  const forms = SHORTENINGS.map((part) => full.map((row) => row.replace(part, '')));
  return (
    forms.find((form) => form.every((row, index) => fits(row, roomOf(index), CODE))) ??
    rows.map(({ name }, index) => truncate(sourceName(name), roomOf(index), CODE))
  );
}

/** A row slides in when its call is made, and out when it returns. `note` ends the last row. */
export function stackMarks(
  drawing: Drawing,
  slice: Slice,
  boxOf: (index: number) => Box,
  note = '',
): Mark[] {
  const noteOf = (index: number): string => (index === slice.rows.length - 1 ? note : '');
  const names = wordsOf(
    slice.rows,
    (index) => boxOf(index).width - 14 - textWidth(noteOf(index), CODE),
  );
  return slice.rows.map((row, index) => {
    const box = boxOf(index);
    const isFault = index === 0 && slice.event.tone !== undefined;
    const hue = isFault ? 'fault' : slice.hue;
    const dashed = row.call && (isInferred(drawing, row.call) || (slice.report && !row.site));
    const [words = '', aside] = [names[index], noteOf(index)];
    const middle = box.height / 2;
    const mark = group(`frame-${row.call?.id ?? `report-${index}`}`, box, [
      rect('bar', atOrigin(box), {
        rx: 4,
        // A row that the model skips is still the report's own, so it is not dashed.
        ...(row.call ? { fill: `${hue}-wash` } : { fill: 'surface', stroke: 'rule' }),
        ...(dashed && { stroke: hue, ...DASHED }),
      }),
      text('name', { x: 9, y: middle }, words, {
        ...CODE,
        bold: isFault,
        fill: isFault ? 'fault' : 'ink',
      }),
      aside &&
        text('note', { x: box.width - 6, y: middle }, aside, {
          size: 12,
          fill: 'muted',
          anchor: 'end',
        }),
    ]);
    const aloft = { transform: translate({ x: box.x, y: box.y - SLIDE }), opacity: 0 };
    const { during: [start] = [0] } = sweep(
      drawing,
      drawing.plan.timeOf(row.call?.from ?? slice.time),
    );
    // It waits for the rows that are leaving, so that no two pass through each other.
    const from = Math.max(start, 0.3);
    return moving(mark, { before: aloft, after: aloft, during: [from, Math.min(from + 0.3, 1)] });
  });
}
