/** Every blocked stack at once, with an arrow from each wait to what must finish first. */
import { arrow } from '../../drawing/arrow.ts';
import { compact, moving, paragraph, rect, text, type Mark } from '../../drawing/marks.ts';
import type { Colour } from '../../drawing/palette.ts';
import { itemAt, PADDING, type Layout } from '../../drawing/picture.ts';
import { fits } from '../../drawing/text.ts';
import { blockMarks, standingAt } from './block.ts';
import { planFor, STANDING, type IsShown, type Plan } from './plan.ts';
import { channelOf, detours, routeOf } from './routes.ts';
import type { WaitArrow, WaitsData, WaitsStep } from './scene.ts';

const DURATION = 1100;
const KEY_LINE = 17;
const VERDICT = { size: 14, bold: true } as const;

function isOnCircle({ circles }: WaitsData, { from, to }: WaitArrow): boolean {
  return circles.some((circle) => circle.includes(from) && circle.includes(to));
}

function arrowMarks(data: WaitsData, step: WaitsStep, plan: Plan, each: WaitArrow): Mark[] {
  const index = data.arrows.indexOf(each);
  const isJudged = step.concluded && data.circles.length > 0;
  const isFault = isJudged && isOnCircle(data, each);
  const colour: Colour = isFault
    ? 'fault'
    : isJudged
      ? 'faint'
      : (data.columns[each.from]?.hue ?? 'ink');
  const curves = routeOf(data, plan, each);
  return curves.flatMap((curve, part) => {
    const during = [part / curves.length, (part + 1) / curves.length] as const;
    const style = { colour, width: isFault ? 2.5 : 1.75, dashed: each.inferred, during };
    const marks = arrow(`arrow-${index}-${part}`, curve, style);
    return part === curves.length - 1 ? marks : marks.slice(0, 1);
  });
}

/** A circle's columns, in groups of neighbours. */
function neighbours(circle: readonly number[]): { first: number; last: number }[] {
  return circle
    .filter((column) => !circle.includes(column - 1))
    .map((first) => {
      let last = first;
      while (circle.includes(last + 1)) last++;
      return { first, last };
    });
}

function circleMarks({ circles }: WaitsData, plan: Plan): Mark[] {
  const margin = plan.across ? 12 : 4;
  return circles.flatMap((circle) =>
    neighbours(circle).flatMap(({ first, last }) => {
      const { x, y } = itemAt(plan.blocks, first, 'column').box;
      const end = itemAt(plan.blocks, last, 'column').box;
      const bottom = plan.across ? plan.foot + STANDING : end.y + end.height + 2;
      const top = y - margin / 2;
      const box = {
        x: x - margin,
        y: top,
        width: end.x + end.width - x + 2 * margin,
        height: bottom - top,
      };
      const at = { x: x - margin + box.width / 2, y: plan.foot + STANDING / 2 - 1 };
      const isWhole = last - first + 1 === circle.length;
      const how = ['it waits for itself', 'each waits for the other'][circle.length - 1];
      const sentence = `The circle: ${how ?? 'each waits for the next'}`;
      const words = isWhole && fits(sentence, box.width, VERDICT) ? sentence : 'On the circle';
      return compact([
        rect(`circle-${first}`, box, { rx: 8, fill: 'fault-wash' }),
        plan.across &&
          text(`circle-${first}-words`, at, words, { ...VERDICT, fill: 'fault', anchor: 'middle' }),
      ]);
    }),
  );
}

function bystanderMarks(data: WaitsData, step: WaitsStep, { blocks }: Plan): Mark[] {
  return blocks.flatMap(({ box }, column) => {
    if (standingAt(data, step, column) !== 'bystander') return [];
    const isAwaited = data.arrows.some(({ to }) => to === column);
    const sentence = `A bystander: ${isAwaited ? 'behind the circle' : 'no arrow ends here'}`;
    const words = fits(sentence, box.width + 10, VERDICT) ? sentence : 'A bystander';
    const at = { x: box.x, y: box.y + box.height + STANDING / 2 - 1 };
    return moving(text(`bystander-${column}`, at, words, { ...VERDICT, fill: 'muted' }), {
      during: [0.4, 1],
    });
  });
}

function keyOf({ arrows, columns }: WaitsData, across: boolean): string[] {
  const rows = columns.flatMap((column) => column.rows);
  const order = across
    ? 'The newest call is on top.'
    : 'Only the frames that matter, newest on top.';
  const rule = `An arrow ${across ? 'runs from a wait to' : 'ends at'} what must finish first.`;
  const notes = [
    rows.some(({ kind }) => kind === 'frame' || kind === 'fold') ? order : '',
    [...arrows, ...rows].some(({ inferred }) => inferred) ? 'Dashed is inferred.' : '',
  ];
  const lines = [notes.join(' ').trim(), arrows.length > 0 ? rule : ''].filter(Boolean);
  return across ? [lines.join(' ')] : lines;
}

export const layout: Layout<WaitsData> = (data, position, viewport) => {
  const step = itemAt(data.steps, position.step, 'step');
  const drawn = data.arrows.filter((_, index) => step.drawn.includes(index));
  const across = viewport.mode !== 'narrow';
  const key = keyOf(data, across);
  const room = across ? 8 + (data.circles.length > 0 ? STANDING : 0) : 3;
  const keyHeight = key.length * KEY_LINE + (across ? 10 : 0);
  const isShown: IsShown = ({ key: own, hidden }, column) =>
    !hidden || step.concluded || drawn.some(({ to, row }) => to === column && row === own);
  const plan = planFor(data, viewport, room + keyHeight, isShown);
  const channels = across ? detours(data).map((each) => channelOf(data, plan, each) + 10) : [];
  const keyTop = Math.max(plan.foot + room, ...channels);
  const keyAt = { x: PADDING[viewport.mode], y: keyTop + KEY_LINE / 2 };
  // The circle's arrows come last, so that no other covers their points.
  const arrows = drawn.toSorted(
    (a, b) => Number(isOnCircle(data, a)) - Number(isOnCircle(data, b)),
  );
  const marks = [
    ...(step.concluded ? circleMarks(data, plan) : []),
    ...data.columns.map((_, index) => blockMarks(data, step, plan, index)),
    ...(across ? bystanderMarks(data, step, plan) : []),
    ...arrows.flatMap((each) => arrowMarks(data, step, plan, each)),
    ...paragraph('key', keyAt, key, { size: across ? 13 : 12, fill: 'muted' }),
  ];
  return { height: keyTop + keyHeight, marks, duration: DURATION };
};
