/** Draws each actor's calls, and on top of them what it did. */
import { actorHue, type Hue } from '../../../drawing/hues.ts';
import {
  atOrigin,
  compact,
  DASHED,
  group,
  moving,
  path,
  rect,
  text,
  translate,
  type Mark,
  type Point,
} from '../../../drawing/marks.ts';
import { fits, truncate } from '../../../drawing/text.ts';
import type { Call } from '../chart/types.ts';
import { burst } from './pins.ts';
import {
  CODE,
  focusOf,
  isRunning,
  sourceName,
  sweep,
  WORDS,
  type Drawing,
  type Layers,
} from './plan.ts';
import { INSET } from './spacing.ts';

/** A name that is cut shorter than this tells nothing. */
const SHORTEST_NAME = 36;
const DROP = 12;

/** The report does not name it, or it is in the stack that the report printed and has no row there. */
export function isInferred({ chart, report }: Drawing, call: Call): boolean {
  if (!report) return false;
  const { reportedAt = -1, events } = chart;
  const isPrinted = call.lane === events[reportedAt]?.lane && isRunning(call, reportedAt);
  const hasRow = report.frames.some(({ name }) => sourceName(name) === sourceName(call.name));
  return !report.named.includes(call.name) || (isPrinted && !hasRow);
}

/** Whether this is the innermost call at a fault that has been reached. */
function hasFaulted({ chart, shown }: Drawing, call: Call): boolean {
  const event = chart.events[call.to];
  const isInnermost = !chart.calls.some(
    ({ root, to, depth }) => root === call.root && to === call.to && depth > call.depth,
  );
  return call.to < shown && isInnermost && event?.tone !== undefined && event.tone !== 'warning';
}

function nameWithin(whole: string, room: number): string {
  if (fits(whole, room, CODE)) return whole;
  // Leading underscores would use up most of a very short bar.
  const telling = room < 2 * SHORTEST_NAME ? `${whole.replace(/^_+/, '')}…` : whole;
  return room < SHORTEST_NAME ? '' : truncate(telling, room, CODE);
}

export function callMarks(drawing: Drawing): Layers {
  const { plan, shown } = drawing;
  const past: Mark[] = [];
  const over: Mark[] = [];
  for (const call of plan.calls) {
    const { id, box, from } = call;
    const hue = hasFaulted(drawing, call) ? 'fault' : actorHue(call.lane);
    const running = isRunning(call, focusOf(drawing));
    const begun = from < shown;
    if (!plan.wide) {
      const attrs = { rx: 2, fill: hue, 'fill-opacity': running ? 0.45 : 0.25 };
      past.push(rect(`fill-${id}`, box, attrs));
      over.push(rect(`call-${id}`, box, { rx: 2, stroke: running ? hue : 'rule' }));
      continue;
    }
    const inferred = isInferred(drawing, call);
    const shape = { rx: 4, ...(inferred && DASHED) };
    const room = box.width - INSET + 1;
    const name = nameWithin(call.label, room);
    const style = {
      ...CODE,
      bold: running,
      fill: running ? hue : begun ? 'ink' : 'muted',
    } as const;
    const stroke = begun && inferred ? hue : begun ? (`${hue}-wash` as const) : 'rule';
    past.push(
      group(`fill-${id}`, box, [rect('bar', atOrigin(box), { rx: 4, fill: `${hue}-wash` })]),
    );
    over.push(
      group(`call-${id}`, box, [
        !running && rect('bar', atOrigin(box), { ...shape, stroke }),
        name && text('name', { x: INSET / 2, y: box.height / 2 }, name, style),
      ]),
    );
    if (!running) continue;
    // The outline of a running call drops on to the stack, and lifts off when the call returns.
    const lifted = { transform: translate({ x: box.x, y: box.y - DROP }), opacity: 0 };
    const outline = rect('bar', atOrigin(box), { ...shape, stroke: hue, 'stroke-width': 1.5 });
    const motion = { ...sweep(drawing, box.x), before: lifted, after: lifted };
    over.push(moving(group(`running-${id}`, box, [outline]), motion));
  }
  return { past, over };
}

/** A small copy of the race's handle, on the event that it moves. */
function grip(at: Point, hue: Hue): Mark {
  return group('grip', at, [
    rect(
      'pill',
      { x: -12, y: -6, width: 24, height: 11 },
      { rx: 5.5, fill: hue, stroke: 'surface' },
    ),
    path('arrows', 'M-8,-0.5L-3,-3.5V2.5ZM8,-0.5L3,-3.5V2.5Z', { fill: 'surface' }),
  ]);
}

/** An event that is still to come is an empty outline, as its words would give the story away. */
export function eventMarks(drawing: Drawing): Mark[] {
  const { chart, plan, shown } = drawing;
  return chart.events.flatMap(({ id, lane, tone }, time) => {
    const { box, lines } = plan.events[time] ?? {};
    if (!box || !lines) return [];
    const hue = tone ? 'fault' : actorHue(lane);
    const isSolid = time === focusOf(drawing) || (tone !== undefined && tone !== 'warning');
    const bar = { rx: 4, fill: isSolid ? hue : 'surface', stroke: hue } as const;
    const style = { ...WORDS, bold: true, fill: isSolid ? 'surface' : hue } as const;
    const words = lines.map((line, index) => {
      const y = box.height / 2 + (index - (lines.length - 1) / 2) * (WORDS.size + 1);
      return text(`line-${index}`, { x: box.width / 2, y }, line, { ...style, anchor: 'middle' });
    });
    const isDragged = time === chart.draggedAt && shown === chart.events.length;
    const hasRoomAfter = plan.wide || box.x + box.width + 20 <= plan.across[1];
    const done = group(`event-${id}`, box, [
      rect('bar', atOrigin(box), bar),
      ...words,
      isDragged && grip({ x: box.width - 4, y: -2 }, actorHue(lane)),
      // A fault that is about an object has its burst on that object.
      tone === 'fault' &&
        !chart.rows.some(({ blamed }) => blamed) &&
        burst({ x: hasRoomAfter ? box.width + 9 : -9, y: box.height / 2 - 2 }),
    ]);
    return compact([
      !drawing.onlyGrows &&
        time >= drawing.shownBefore &&
        rect(`ahead-${id}`, box, { rx: 4, stroke: 'rule' }),
      time < shown && moving(done, sweep(drawing, plan.timeOf(time))),
    ]);
  });
}
