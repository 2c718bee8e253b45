/** Updates an SVG to a list of marks, with a keyed D3 join that reuses the build's elements. */
import { select } from 'd3-selection';
import { resolve, themedPaints, type Paints } from './attributes.ts';
import type { Attrs, Mark } from './marks.ts';
import { moveOf, setValues, valuesOf, type Move } from './move.ts';
import { play } from './play.ts';

export interface Change {
  /** In milliseconds. Zero shows the new picture at once. */
  duration: number;
  backwards?: boolean;
}

interface Pass extends Change {
  paints: Paints;
  moves: Move[];
}

const UNSEEN: Attrs = { opacity: 0 };
const THROUGHOUT = [0, 1] as const;

const drawn = new WeakMap<Element, Mark>();
/** What ends each picture's latest motion. */
const interrupts = new WeakMap<Element, () => void>();

function update(node: Element, mark: Mark, pass: Pass): void {
  const old = valuesOf(node);
  const isNew = !('data-key' in old);
  const to = { 'data-key': mark.key, ...resolve(mark.attrs, pass.paints) };
  const differs = setValues(node, to, old);
  drawn.set(node, mark);
  if (mark.text !== undefined && node.textContent !== mark.text) node.textContent = mark.text;
  // A new group is animated as a whole, so its children are not.
  if (mark.children) join(node, mark.children, isNew ? { ...pass, duration: 0 } : pass);
  const { backwards, duration, paints, moves } = pass;
  const during = (backwards ? undefined : mark.during) ?? THROUGHOUT;
  if (duration * during[1] === 0 || !differs) return;

  const origin = (backwards ? mark.after : mark.before) ?? UNSEEN;
  moves.push(
    moveOf({
      node,
      from: isNew ? { ...to, ...resolve(origin, paints) } : old,
      to,
      along: isNew && !backwards ? mark.along : undefined,
      during,
      steady: mark.steady,
    }),
  );
}

function leave(node: Element, pass: Pass): void {
  const mark = drawn.get(node);
  if (!mark || pass.duration === 0) return node.remove();
  node.setAttribute('data-leaving', '');
  const { backwards, paints, moves } = pass;
  const from = valuesOf(node);
  const exit = resolve({ ...(backwards ? mark.before : mark.after), ...UNSEEN }, paints);
  const during = backwards ? THROUGHOUT : ([0, mark.after ? 0.45 : 0.2] as const);
  moves.push(moveOf({ node, from, to: { ...from, ...exit }, during, steady: mark.steady }));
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

/** Settles when every mark has arrived, or the next patch has taken over. */
export async function patch(svg: Element, marks: readonly Mark[], change: Change): Promise<void> {
  const root = svg.lastElementChild;
  if (!root) throw new Error('The picture has no group to draw in.');
  interrupts.get(root)?.();
  const paints = themedPaints(svg.querySelector('pattern')?.id ?? '');
  const pass: Pass = { ...change, paints, moves: [] };
  join(root, marks, pass);
  if (pass.moves.length === 0) return;
  await new Promise<void>((settle) => {
    const interrupt = play(pass.moves, change.duration, () => {
      interrupts.delete(root);
      select(root).selectAll('[data-leaving]').remove();
      settle();
    });
    interrupts.set(root, interrupt);
  });
}
