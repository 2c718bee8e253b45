/** One step of the timeline: where "now" is, where it came from, and what is in view. */
import type { Motion, Point } from '../../drawing/marks.ts';
import { nowAt, timeOf, type Axes } from './axes.ts';
import type { Span } from './scene.ts';

export interface Clock {
  shown: number;
  now: number;
  /** How far a long run has scrolled. */
  scroll: number;
  /** Where a point of the unscrolled picture is drawn. */
  view(point: Point): Point;
  isVisible(time: number): boolean;
  /** The part of a span that has passed and is in view, scrolled; null if there is none. */
  passed(span: Span): [number, number] | null;
  /** A motion that lasts while the "now" line passes between two unscrolled times. */
  sweep(from: number, to: number): Motion;
}

export function clockFor(axes: Axes, shown: number, shownBefore: number): Clock {
  const [before, now] = [nowAt(axes, shownBefore), nowAt(axes, shown)];
  const scroll = Math.max(0, now - axes.end + (axes.wide ? 14 : 12));
  const edge = axes.start + scroll;
  const fraction = (time: number): number =>
    Math.max(0, Math.min(1, (time - before) / (now - before || 1)));
  return {
    shown,
    now,
    scroll,
    view: ({ x, y }) => (axes.wide ? { x: x - scroll, y } : { x, y: y - scroll }),
    isVisible: (time) => scroll === 0 || time >= edge + 8,
    passed({ from, to }) {
      const start = Math.max(edge, timeOf(axes, from));
      const end = to === null || to >= shown ? now : timeOf(axes, to);
      return from < shown && end > start ? [start - scroll, end - scroll] : null;
    },
    sweep(from, to) {
      // While the picture scrolls, what was already there has to move as one.
      if (scroll > 0 && from < before) return { steady: true };
      const start = Math.min(fraction(from), 0.8);
      return { during: [start, Math.max(fraction(to), start + 0.2)], steady: true };
    },
  };
}
