/** In a run that is still growing, outlines what each actor would do next. */
import { actorHue } from '../../../drawing/hues.ts';
import { atOrigin, group, line, rect, text, type Box, type Mark } from '../../../drawing/marks.ts';
import type { Font } from '../../../drawing/text.ts';
import { CODE, sourceName, stackAt, WORDS, type Drawing } from './plan.ts';
import { barWidth, nameWidth } from './spacing.ts';

const CLEARANCE = 8;
const NARROW_PITCH = 21;

export interface Resting {
  lane: number;
  /** What it can do now. Without one, it is waiting. */
  label?: string;
  /** The calls that it would do that in, outermost first. */
  calls: string[];
}

function outline(key: string, box: Box, words: string, font: Font, lane?: number): Mark {
  const hue = lane === undefined ? undefined : actorHue(lane);
  return group(key, box, [
    rect('bar', atOrigin(box), { rx: 4, stroke: hue ?? 'rule', 'stroke-opacity': hue && 0.5 }),
    text('words', { x: 5, y: box.height / 2 }, words, { ...font, fill: hue ?? 'muted' }),
  ]);
}

/** Rules each lane, so that it is there to see before anything stands on it. */
export function laneRules({ cast, plan }: Drawing): Mark[] {
  return cast.map(({ lane }) => {
    const [first, last] = plan.level(lane, 0);
    const across = plan.wide ? last + 1 : first - 1;
    const [from, to] = plan.along;
    return line(`lane-${lane}`, plan.point(from, across), plan.point(to, across), {
      stroke: actorHue(lane),
      'stroke-opacity': 0.25,
    });
  });
}

/** The outlines travel with "now", and are placed from it. */
export function restingMarks(drawing: Drawing, actors: readonly Resting[]): Mark[] {
  const { cast, plan, shown } = drawing;
  const ahead = plan.along[1] - plan.nowAt(shown);
  return actors.flatMap(({ lane, label, calls }, index) => {
    const words = label ? `next: ${label}` : 'waits';
    const [key, hued] = [`resting-${lane}`, label ? lane : undefined];
    const open = stackAt(plan.calls, lane, shown).length;
    if (!plan.wide) {
      const [side] = plan.level(lane, open);
      const [top, width] = [CLEARANCE / 2 + index * NARROW_PITCH, barWidth([words])];
      const x = Math.min(side, plan.across[1] - width);
      const box = plan.box([top, top + NARROW_PITCH - 3], [x, x + width]);
      return top + box.height <= ahead ? outline(key, box, words, WORDS, hued) : [];
    }
    const room = cast.find((part) => part.lane === lane)?.calls ?? 0;
    const names = open > 0 || room === 0 ? [] : calls.slice(-room).map(sourceName);
    const width = Math.max(barWidth([words]), ...names.map(nameWidth));
    if (CLEARANCE + width > ahead) return [];
    const at = (level: number, wide = width): Box =>
      plan.box([CLEARANCE, CLEARANCE + wide], plan.level(lane, level));
    return [
      ...names.map((name, level) => outline(`${key}-${level}`, at(level), name, CODE)),
      outline(key, at(open + names.length, barWidth([words])), words, WORDS, hued),
    ];
  });
}
