/** The tree of outcomes as nested lists, so that the picture is its own text equivalent. */
import { markup, type Html } from '../../../drawing/html.ts';
import { wrap } from '../../../drawing/text.ts';
import { failureName } from '../../timeline/chart/failure-names.ts';
import { leaf, OFF_TREE, type Branch, type Judgement, type TurningPoint } from './tree.ts';

const FORK_WIDTH = 150;

export interface Outcomes {
  points: readonly TurningPoint[];
  tree: Branch;
  judgements: Map<string, Judgement>;
  /** The judgements without the fix, to show which failures it has cured. */
  before?: Map<string, Judgement>;
  /** The path of the run on the board, and whether the reader made all its moves. */
  played: { path: string; isOwn: boolean } | null;
  /** Nothing can be replayed, so no end is a button. */
  still?: boolean;
}

function end({ judgements, before, played, still }: Outcomes, path: string): Html {
  const judgement = judgements.get(path);
  const { failing } = judgement ?? {};
  const mended = !failing && before?.get(path)?.failing;
  const tag =
    played?.path === path &&
    markup`<span class="run-tag">${played.isOwn ? 'your run' : 'this run'}</span>`;
  if (failing) {
    const name = `${judgement?.canBeSafe ? 'may fail: ' : ''}${failureName(failing.failure)}`;
    if (still) return markup`<span class="end fails">${name}</span>`;
    return markup`<button type="button" class="end fails" data-branch="${path}" aria-label="${name}. Replay it">${name}</button>${tag}`;
  }
  const words = judgement ? (mended ? 'safe now' : 'safe') : 'cannot happen now';
  return markup`<span class="end ${judgement ? 'safe' : 'gone'}${mended && ' mended'}">${words}</span>${tag}`;
}

function opening(point?: TurningPoint): Html | null {
  return point?.opens ? markup` <span class="opens">window opens</span>` : null;
}

/** Breaks a label's lines here: wrapped by CSS, its box would leave a gap before its connector. */
function inLines(label: string): Html[] {
  return wrap(label, FORK_WIDTH, { size: 15 }).map(
    (line) => markup`<span class="fork-line">${line} </span>`,
  );
}

function item(outcomes: Outcomes, { path, point, children }: Branch): Html {
  const { points, played } = outcomes;
  const turning = points[point ?? -1];
  const label =
    turning?.label ?? (path === '' ? 'Start' : path === OFF_TREE ? 'any other order' : 'otherwise');
  const later =
    children.length > 0 || path === OFF_TREE
      ? []
      : (outcomes.judgements.get(path)?.failing?.later ?? []);
  const sequel =
    later.length > 0 &&
    markup` <span class="sequel">${later.map((index, order) => markup`${order > 0 && ', '}then ${points[index]?.label}${opening(points[index])}`)}</span>`;
  const isPlayed = played !== null && `${played.path}/`.startsWith(`${path}/`);
  const strays = path === '' && children.length > 0 && outcomes.judgements.get(OFF_TREE)?.failing;
  const below = [...children, ...(strays ? [leaf(OFF_TREE)] : [])];
  return markup`<li${isPlayed && markup` class="played-path"`}><div class="turn"><span class="turn-label"><span>${below.length > 0 ? inLines(label) : label}${opening(turning)}${sequel}</span></span>${below.length === 0 && end(outcomes, path)}</div>${below.length > 0 && markup`<ul>${below.map((child) => item(outcomes, child))}</ul>`}</li>`;
}

export function renderOutcomes(outcomes: Outcomes): Html {
  return markup`<ul class="tree">${item(outcomes, outcomes.tree)}</ul>`;
}
