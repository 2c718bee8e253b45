/** Draws a pin from each event to what it touches. */
import { actorHue } from '../../../drawing/hues.ts';
import {
  circle,
  DASHED,
  group,
  line,
  moving,
  path,
  text,
  type Mark,
  type Point,
} from '../../../drawing/marks.ts';
import type { Colour } from '../../../drawing/palette.ts';
import { isBlamed } from './objects.ts';
import { SMALL, sweep, type Drawing, type Layers } from './plan.ts';

const BURST = 'M0,-11L3,-5L9,-7L6,-1L11,3L5,4L5,10L0,6L-5,10L-5,4L-11,3L-6,-1L-9,-7L-3,-5Z';

export function burst(at: Point): Mark {
  return group('burst', at, [path('shape', BURST, { fill: 'fault', stroke: 'surface' })]);
}

function pinHead(key: string, at: Point, colour: Colour, changes: boolean): Mark {
  return circle(key, at, 3.5, {
    stroke: colour,
    'stroke-width': 1.5,
    fill: changes ? colour : 'surface',
  });
}

/** The key to the two kinds of head, on one line that ends at `end`. */
export function pinKey(end: Point): Mark[] {
  const key = (words: string, x: number): Mark[] => [
    pinHead(`key-${words}-dot`, { ...end, x }, 'faint', words === 'changes'),
    text(`key-${words}`, { ...end, x: x + 8 }, words, { ...SMALL, fill: 'muted' }),
  ];
  return [...key('changes', end.x - 96), ...key('uses', end.x - 31)];
}

export function pinMarks(drawing: Drawing): Layers {
  const { chart, plan, shown } = drawing;
  const past: Mark[] = [];
  const over: Mark[] = [];
  chart.events.forEach(({ id, lane, tone }, time) => {
    const at = plan.timeOf(time);
    const [base] = plan.level(lane, 0);
    const ends = chart.rows.flatMap((row, index) => {
      const [first = 0, last = 0] = plan.rows[index] ?? [];
      const isFault = tone === 'fault' && isBlamed(drawing, row);
      const changes = row.spans.some(({ from, to }) => from === time || to === time);
      return row.touches.includes(time)
        ? { index, side: (first + last) / 2, isFault, changes }
        : [];
    });
    const far = ends.toSorted((a, b) => Math.abs(b.side - base) - Math.abs(a.side - base))[0];
    if (!far) return;
    const colour = time >= shown ? 'rule' : tone ? 'fault' : actorHue(lane);
    const stroke = {
      stroke: colour,
      'stroke-width': 1.5,
      ...(tone === 'stuck' && DASHED),
    } as const;
    const pin = line(`pin-${id}`, plan.edge(time, far.side), plan.point(at, far.side), stroke);
    (time < shown ? past : over).push(pin);
    if (time >= shown) return;
    const heads = ends.map(({ index, side, isFault, changes }) =>
      isFault
        ? burst(plan.point(0, side))
        : pinHead(`dot-${index}`, plan.point(0, side), colour, changes),
    );
    over.push(moving(group(`touch-${id}`, plan.point(at, 0), heads), sweep(drawing, at)));
  });
  return { past, over };
}
