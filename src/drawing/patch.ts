/** Updates an SVG to a list of marks, with a keyed D3 join that reuses the build's elements. */
import { easeCubicInOut, easeLinear } from 'd3-ease';
import { interpolateString } from 'd3-interpolate';
import { select } from 'd3-selection';
import { timer } from 'd3-timer';
import { resolve, themedPaints, type Paints } from './attributes.ts';
import { pathOf, tipOf, upTo } from './curve.ts';
import type { Attrs, Mark } from './marks.ts';

export interface Change {
  /** In milliseconds. Zero shows the new picture at once. */
  duration: number;
  backwards?: boolean;
}

/** Shows one mark part of the way through its motion, from 0 to 1. */
type Tween = (t: number) => void;

interface Pass extends Change {
  paints: Paints;
  /** One for each moving mark. Here `t` runs over the whole change, not the mark's own part. */
  motions: Tween[];
}

type Values = Record<string, string>;

/** Attributes that are set at once: CSS fades the colours, and the rest cannot be interpolated. */
const SET_AT_ONCE = /^(fill|stroke|class|text-anchor|stroke-dasharray|font-size)$/;
const UNSEEN: Attrs = { opacity: 0 };

const drawn = new WeakMap<Element, Mark>();
/** What ends each picture's latest motion. */
const interrupts = new WeakMap<Element, () => void>();

function valuesOf(node: Element): Values {
  const names = node.getAttributeNames();
  return Object.fromEntries(names.map((name) => [name, node.getAttribute(name) ?? '']));
}

function setAll(node: Element, values: Values): void {
  for (const name of node.getAttributeNames()) if (!(name in values)) node.removeAttribute(name);
  for (const [name, value] of Object.entries(values)) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

function animate(mark: Mark, pass: Pass, tween: Tween): void {
  const [start, end] = (pass.backwards ? undefined : mark.during) ?? [0, 1];
  const ease = mark.steady ? easeLinear : easeCubicInOut;
  let shown = 0;
  tween(shown);
  pass.motions.push((whole) => {
    const t = whole >= end ? 1 : Math.max(0, (whole - start) / (end - start));
    if (t !== shown) tween(ease(t));
    shown = t;
  });
}

/** Interpolates the attributes that differ. Null if none does. */
function blend(node: Element, from: Values, to: Values): Tween | null {
  const start: Values = { opacity: '1', ...from };
  const end: Values = { opacity: '1', ...to };
  const changes = Object.entries(end).flatMap(([name, value]) => {
    const old = start[name];
    if (old === undefined || old === value || SET_AT_ONCE.test(name)) return [];
    return [{ name, at: interpolateString(old, value) }];
  });
  if (changes.length === 0) return null;
  return (t) => {
    if (t === 1) setAll(node, to);
    else for (const { name, at } of changes) node.setAttribute(name, at(t));
  };
}

/** Grows an arrow's shaft along its curve, or carries its head there. */
function travel(node: Element, mark: Mark, to: Values): Tween | null {
  const { along } = mark;
  if (!along) return null;
  return (t) => {
    const part = upTo(along, t);
    const partway: Values = 'transform' in to ? { transform: tipOf(part) } : { d: pathOf(part) };
    setAll(node, t === 1 ? to : { ...to, ...partway, opacity: t === 0 ? '0' : '1' });
  };
}

function update(node: Element, mark: Mark, pass: Pass): void {
  const isNew = !node.hasAttribute('data-key');
  const from = pass.duration > 0 ? valuesOf(node) : {};
  const to = { 'data-key': mark.key, ...resolve(mark.attrs, pass.paints) };
  setAll(node, to);
  drawn.set(node, mark);
  if (mark.text !== undefined && node.textContent !== mark.text) node.textContent = mark.text;
  // A new group is animated as a whole, so its children are not.
  if (mark.children) join(node, mark.children, isNew ? { ...pass, duration: 0 } : pass);
  if (pass.duration === 0) return;

  const origin = resolve((pass.backwards ? mark.after : mark.before) ?? UNSEEN, pass.paints);
  const tween =
    (isNew && !pass.backwards ? travel(node, mark, to) : null) ??
    blend(node, isNew ? { ...to, ...origin } : from, to);
  if (tween) animate(mark, pass, tween);
}

function leave(node: Element, pass: Pass): void {
  const mark = drawn.get(node);
  if (!mark || pass.duration === 0) return node.remove();
  node.setAttribute('data-leaving', '');
  const from = valuesOf(node);
  const exit = resolve({ ...(pass.backwards ? mark.before : mark.after), ...UNSEEN }, pass.paints);
  const tween = blend(node, from, { ...from, ...exit });
  const during = [0, mark.after ? 0.45 : 0.2] as const;
  animate({ ...mark, during }, pass, (t) => (t === 1 ? node.remove() : tween?.(t)));
}

function join(parent: Element, marks: readonly Mark[], pass: Pass): void {
  select(parent)
    .selectChildren<Element, Mark | undefined>()
    .data(marks, function (mark) {
      return mark?.key ?? (this as Element).getAttribute('data-key') ?? '';
    })
    .join<Element>(
      (enter) => enter.append((mark) => document.createElementNS(parent.namespaceURI, mark.tag)),
      (kept) => kept,
      (exit) =>
        exit.each(function () {
          leave(this, pass);
        }),
    )
    .each(function (mark) {
      update(this, mark, pass);
    });
}

/** One timer drives every mark: a transition for each costs more than the drawing does. */
function play(root: Element, { duration, motions }: Pass): Promise<void> {
  return new Promise((settle) => {
    const frames = timer((elapsed) => {
      for (const tween of motions) tween(Math.min(1, elapsed / duration));
      if (elapsed >= duration) stop();
    });
    function stop(): void {
      frames.stop();
      settle();
    }
    interrupts.set(root, stop);
  });
}

/** Settles when every mark has arrived, or the next patch has taken over. */
export async function patch(svg: Element, marks: readonly Mark[], change: Change): Promise<void> {
  const root = svg.lastElementChild;
  if (!root) throw new Error('The picture has no group to draw in.');
  interrupts.get(root)?.();
  select(root).selectAll('[data-leaving]').remove();
  const paints = themedPaints(svg.querySelector('pattern')?.id ?? '');
  const pass: Pass = { ...change, paints, motions: [] };
  join(root, marks, pass);
  if (pass.motions.length > 0) await play(root, pass);
}
