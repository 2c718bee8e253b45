/** Plays moves as Web Animations, so that the browser need not paint the picture for each frame. */
import { easeCubicInOut } from 'd3-ease';
import { keyframesOf, type Keyframes } from './keyframes.ts';
import { changing, setValues, valuesAt, type Move } from './move.ts';

/** `easeCubicInOut`, as nearly as CSS can say it. */
const EASE = 'cubic-bezier(.65,0,.35,1)';
const COLOUR_FADE = 300;
/** The attributes that fade as styles, and their names in a keyframe. */
const STYLES = {
  fill: 'fill',
  stroke: 'stroke',
  'fill-opacity': 'fillOpacity',
  'stroke-width': 'strokeWidth',
};

/** Puts a mark in a CSS box of its own, at the same place in the order of painting. */
function carry(node: Element): Element {
  const create = (tag: string): Element => document.createElementNS(node.namespaceURI, tag);
  const [frame, carrier] = [create('foreignObject'), create('svg')];
  frame.classList.add('carrier');
  node.replaceWith(frame);
  frame.appendChild(carrier).append(node);
  return carrier;
}

function timingOf({ during: [start, end], steady }: Move, duration: number): EffectTiming {
  const easing = steady ? 'linear' : EASE;
  return { delay: start * duration, duration: (end - start) * duration, easing, fill: 'both' };
}

/** Each shade or thickness costs a painting of the picture, so a fade passes through only a few. */
function restyle(move: Move, duration: number): Animation[] {
  const { node, from, to } = move;
  const fade = { duration: COLOUR_FADE, easing: 'steps(6)' };
  return Object.entries(STYLES).flatMap(([name, property]) => {
    const ends = [from[name] ?? '', to[name] ?? ''];
    if (ends[0] === ends[1] || !ends.every((value) => /^(var|\d)/.test(value))) return [];
    const timing =
      name === 'stroke-width' ? { ...timingOf(move, duration), easing: 'steps(3)' } : fade;
    return node.animate({ [property]: ends }, timing);
  });
}

/**
 * Chromium paints a whole SVG again when a mark's transform changes, but not when that of a
 * CSS box does. WebKit misplaces an animated box inside an SVG, so only Chromium is given one.
 */
function composite({ node }: Move, keyframes: Keyframes, timing: EffectTiming): Animation {
  // The keyframes hold the mark's whole transform.
  if (keyframes.transform) node.removeAttribute('transform');
  const isCarried = keyframes.transform && navigator.userAgent.includes('Chrome/');
  return (isCarried ? carry(node) : node).animate(keyframes, timing);
}

function isWithin({ during: [start, end] }: Move, { during }: Move): boolean {
  return start >= during[0] && end <= during[1];
}

/** Shows a move as it is when this much of the whole change has passed, from 0 to 1. */
function drawerOf(move: Move): (whole: number) => void {
  const [start, end] = move.during;
  let shown: number;
  return (whole) => {
    const t = whole >= end ? 1 : Math.max(0, (whole - start) / (end - start));
    if (t !== shown) setValues(move.node, valuesAt(move, move.steady ? t : easeCubicInOut(t)));
    shown = t;
  };
}

/**
 * Returns what stops the motion, and leaves each mark where it has got to in plain attributes.
 * `onEnd` is called once, when the motion is over or is stopped.
 */
export function play(moves: Move[], duration: number, onEnd: () => void): () => void {
  const travelling = moves.filter((move) => changing(move).length > 0);
  const plans = new Map(travelling.map((move) => [move, keyframesOf(move)]));
  const reshaping = travelling.filter((move) => !plans.get(move));
  const animations = moves.flatMap((move) => restyle(move, duration));
  const drawers = [...plans].flatMap(([move, keyframes]) => {
    // What moves beside a changing shape is drawn with it, so that the two cannot drift apart.
    if (!keyframes || reshaping.some((other) => isWithin(move, other))) return drawerOf(move);
    animations.push(composite(move, keyframes, timingOf(move, duration)));
    return [];
  });
  // Left to itself, an animation would start only once painted, and so be cut short at the end.
  for (const animation of animations) animation.startTime = document.timeline.currentTime;

  const start = performance.now();
  const passed = (): number => (performance.now() - start) / duration;
  let frame = 0;
  function redraw(whole: number): void {
    for (const draw of drawers) draw(whole);
    if (reshaping.some(({ during }) => whole < during[1]))
      frame = requestAnimationFrame(() => redraw(passed()));
  }
  function end(whole: number): void {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    for (const animation of animations) animation.cancel();
    for (const move of travelling) {
      drawerOf(move)(whole);
      const box = move.node.parentElement?.parentElement;
      if (box?.matches('.carrier')) box.replaceWith(move.node);
    }
    onEnd();
  }
  const ends = [
    ...reshaping.map(({ during }) => during[1] * duration),
    ...animations.map(({ effect }) => Number(effect?.getComputedTiming().endTime)),
  ];
  const timer = setTimeout(() => end(1), Math.max(0, ...ends));
  redraw(0);
  return () => end(passed());
}
