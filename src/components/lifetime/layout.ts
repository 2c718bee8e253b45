/** A bar for one object's life, with an arrow to it from each of three stacks. */
import { sum } from 'd3-array';
import { arrow } from '../../drawing/arrow.ts';
import { straight } from '../../drawing/curve.ts';
import { circle, compact, HEADING, moving, rect, text } from '../../drawing/marks.ts';
import type { Box, Mark, Point } from '../../drawing/marks.ts';
import {
  itemAt,
  NARROW_HEIGHT,
  PADDING,
  type Layout,
  type Viewport,
} from '../../drawing/picture.ts';
import { truncate } from '../../drawing/text.ts';
import { card, cardHeight, inkOf, rowsIn, type CardStyle } from './card.ts';
import type { LifeStack, LifeStep, LifetimeData } from './scene.ts';

/** Where things go. Time runs across a wide picture, and down a narrow one. */
interface Plan {
  height: number;
  style: CardStyle;
  /** The box for each of the three stacks, in order. */
  cards: Box[];
  /** For each card, where its arrow starts and ends, and the middle of the bar there. */
  pins: { from: Point; to: Point; centre: Point }[];
  live: Box;
  freed: Box;
  across: boolean;
}

const DURATION = 1300;
const MOST_ROWS = 12;
const FEWEST_ROWS = 6;
const ARROW = [0.3, 0.6] as const;
const LANDED = [0.6, 1] as const;

function wide({ stacks }: LifetimeData, viewport: Viewport): Plan {
  const { width } = viewport;
  const tallest = viewport.mode === 'slide' ? viewport.targetHeight : Infinity;
  const [pad, gap, top] = [PADDING.wide, 16, 116];
  const bar = { y: 40, height: 34 };
  const cardWidth = (width - 2 * pad - 2 * gap) / 3;
  const style = { pitch: 20, size: cardWidth < 280 ? 12 : 13 };
  const longest = Math.max(...stacks.map(({ frames }) => frames.length));
  const rows = Math.max(
    FEWEST_ROWS,
    Math.min(MOST_ROWS, longest, rowsIn(tallest - top - 14, style)),
  );
  const height = cardHeight(rows, style);
  const left = (index: number): number => pad + index * (cardWidth + gap);
  const pin = (index: number): number => left(index) + 28;
  return {
    height: top + height + 14,
    style,
    cards: stacks.map((_, index) => ({ x: left(index), y: top, width: cardWidth, height })),
    pins: stacks.map((_, index) => ({
      from: { x: pin(index), y: top },
      to: { x: pin(index), y: bar.y + bar.height + 2 },
      centre: { x: pin(index), y: bar.y + bar.height / 2 },
    })),
    live: { ...bar, x: pin(0), width: pin(1) - pin(0) },
    freed: { ...bar, x: pin(1), width: width - pad - pin(1) },
    across: true,
  };
}

/** The stack in focus grows, and the other two shrink to one row each. */
function narrow({ stacks }: LifetimeData, { focus }: LifeStep, width: number): Plan {
  const [pad, gap, top, bottom] = [PADDING.narrow, 6, 34, NARROW_HEIGHT - 4];
  const bar = { x: pad, width: 42 };
  const x = bar.x + bar.width + 22;
  const style = { pitch: 17, size: 12 };
  const [shared, least] = [bottom - top - 2 * gap, cardHeight(1, style)];
  const heights = stacks.map(({ event }) =>
    focus === null ? shared / 3 : event === focus ? shared - 2 * least : least,
  );
  const start = (index: number): number => top + sum(heights.slice(0, index)) + index * gap;
  const pin = (index: number): number => start(index) + 14;
  return {
    height: NARROW_HEIGHT,
    style,
    cards: heights.map((height, index) => ({ x, y: start(index), width: width - pad - x, height })),
    pins: stacks.map((_, index) => ({
      from: { x, y: pin(index) },
      to: { x: bar.x + bar.width + 2, y: pin(index) },
      centre: { x: bar.x + bar.width / 2, y: pin(index) },
    })),
    live: { ...bar, y: pin(0), height: pin(1) - pin(0) },
    freed: { ...bar, y: pin(1), height: bottom - pin(1) },
    across: false,
  };
}

/** A stretch of the bar is blank until its stack has been read, and then fills from its start. */
function stretch(state: 'live' | 'freed', known: boolean, plan: Plan): Mark[] {
  const box = plan[state];
  const blank = rect(`${state}-blank`, box, { stroke: 'rule' });
  const filled = rect(state, box, { fill: state === 'live' ? 'wash' : 'hatch', stroke: 'muted' });
  const at = plan.across
    ? { x: box.x + plan.live.width / 2, y: box.y + box.height / 2 }
    : { x: box.x + box.width / 2, y: box.y + 34 };
  const style = { size: plan.across ? 15 : 13, anchor: 'middle' } as const;
  if (!known) return [blank, text(`${state}-unknown`, at, '?', { ...style, fill: 'muted' })];
  const name = text(`${state}-name`, at, state, { ...style, bold: true, halo: state === 'freed' });
  return [
    blank,
    moving(filled, { before: plan.across ? { width: 0 } : { height: 0 } }),
    moving(name, { during: LANDED }),
  ];
}

function pinMarks(stack: LifeStack, pin: Plan['pins'][number], across: boolean): Mark[] {
  const { event, verb } = stack;
  const { from, to, centre } = pin;
  const colour = inkOf(stack);
  const beside = { x: from.x + 12, y: (from.y + to.y) / 2 };
  return compact([
    ...arrow(`${event}-pin`, straight(from, to), { colour, width: 2, during: ARROW }),
    across && text(`${event}-verb`, beside, verb, { size: 14, bold: true, fill: colour }),
    event === 'used' &&
      moving(circle('fault', centre, 9, { fill: 'fault', stroke: 'surface', 'stroke-width': 2 }), {
        before: { r: 0 },
        during: LANDED,
      }),
  ]);
}

export function headingOf({ object, address }: LifetimeData, { read }: LifeStep): string {
  if (read.includes('allocated')) return address ? `${object}, at ${address}` : object;
  return address ? `Some object, at ${address}` : 'Some object';
}

export const layout: Layout<LifetimeData> = (data, position, viewport) => {
  const { width, mode } = viewport;
  const step = itemAt(data.steps, position.step, 'step');
  const plan = mode === 'narrow' ? narrow(data, step, width) : wide(data, viewport);
  const pad = PADDING[mode];
  const font = { size: 14, bold: true };
  const heading = truncate(headingOf(data, step), width - 2 * pad, font);
  const stacks = data.stacks.flatMap((stack, index) => {
    const [box, pin] = [plan.cards[step.ordered ? index : stack.printed], plan.pins[index]];
    if (!box || !pin) return [];
    const pinned = step.read.includes(stack.event) ? pinMarks(stack, pin, plan.across) : [];
    return [card(stack, step, box, plan.style), ...pinned];
  });
  const marks = compact([
    text('heading', plan.across ? { x: plan.live.x, y: 22 } : { x: pad, y: 16 }, heading, font),
    plan.across &&
      step.ordered &&
      text('scale', { x: width - pad, y: 22 }, 'In order, not to scale', {
        ...HEADING,
        anchor: 'end',
      }),
    ...stretch('live', step.read.includes('allocated'), plan),
    ...stretch('freed', step.read.includes('freed'), plan),
    ...stacks,
  ]);
  return { height: plan.height, marks, duration: DURATION };
};
