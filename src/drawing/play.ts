/** Plays moves as Web Animations, so that the browser need not paint the picture for each frame. */
import { easeCubicInOut } from 'd3-ease';
import { isReshaping, keyframesOf } from './keyframes.ts';
import { setValues, valuesAt, valuesOf, type Move } from './move.ts';

/** `easeCubicInOut`, as nearly as CSS can say it. */
const EASE = 'cubic-bezier(.65,0,.35,1)';
const COLOUR_FADE = 150;
/** Making a layer takes time too. It pays only if the motion lasts this many milliseconds for each. */
const WORTH_A_LAYER = 16;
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
  const fade = { duration: COLOUR_FADE, easing: 'steps(3)' };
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
function composite(move: Move, duration: number): Animation {
  const { node } = move;
  const keyframes = keyframesOf(move);
  // The keyframes hold the mark's whole transform.
  if (keyframes.transform) node.removeAttribute('transform');
  const isCarried = keyframes.transform && navigator.userAgent.includes('Chrome/');
  return (isCarried ? carry(node) : node).animate(keyframes, timingOf(move, duration));
}

function isWithin({ during: [start, end] }: Move, { during }: Move): boolean {
  return start >= during[0] && end <= during[1];
}

/** How far a move has got when this much of the whole change has passed. Both run from 0 to 1. */
function progress({ during: [start, end], steady }: Move, whole: number): number {
  const t = whole >= end ? 1 : Math.max(0, (whole - start) / (end - start));
  return steady ? t : easeCubicInOut(t);
}

/** Sets a mark's attributes for each frame. */
function drawerOf(move: Move): (whole: number) => void {
  let shown = move.to;
  return (whole) => {
    const values = valuesAt(move, progress(move, whole));
    setValues(move.node, values, shown);
    shown = values;
  };
}

/**
 * Returns what stops the motion, and leaves each mark where it has got to in plain attributes.
 * `onEnd` is called once, when the motion is over or is stopped.
 */
export function play(moves: Move[], duration: number, onEnd: () => void): () => void {
  const travelling = moves.filter(({ changing }) => changing.length > 0);
  const isCrowded = travelling.length * WORTH_A_LAYER > duration;
  const scripted = isCrowded ? travelling : travelling.filter(isReshaping);
  const animations = isCrowded ? [] : moves.flatMap((move) => restyle(move, duration));
  const drawers = travelling.flatMap((move) => {
    // What moves beside a changing shape is drawn with it, so that the two cannot drift apart.
    if (scripted.some((other) => isWithin(move, other))) return drawerOf(move);
    animations.push(composite(move, duration));
    return [];
  });
  // Left to itself, an animation would start only once painted, and so be cut short at the end.
  for (const animation of animations) animation.startTime = document.timeline.currentTime;

  const start = performance.now();
  const passed = (): number => (performance.now() - start) / duration;
  let frame = 0;
  function redraw(whole: number): void {
    for (const draw of drawers) draw(whole);
    if (scripted.some(({ during }) => whole < during[1]))
      frame = requestAnimationFrame(() => redraw(passed()));
  }
  function end(whole: number): void {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    for (const animation of animations) animation.cancel();
    for (const move of travelling) {
      const { node } = move;
      setValues(node, valuesAt(move, progress(move, whole)), valuesOf(node));
      const box = node.parentElement?.parentElement;
      if (box?.matches('.carrier')) box.replaceWith(node);
    }
    onEnd();
  }
  const ends = [
    ...scripted.map(({ during }) => during[1] * duration),
    ...animations.map(({ effect }) => Number(effect?.getComputedTiming().endTime)),
  ];
  const timer = setTimeout(() => end(1), Math.max(0, ...ends));
  redraw(0);
  return () => end(passed());
}
