/** Marks the words that a link's `mark` parameters name, and brings the first into view. */
import { parts } from '../../components/kit/page/dom.ts';
import { WORD } from '../../components/kit/words/word.ts';
import { UNSEARCHED } from './passage.ts';
import { scrollToWords } from './scroll-to-words.ts';

const HIDDEN = `${UNSEARCHED}, .caption:not([data-current])`;

/** A figure, entry or row holds its passage. A heading's passage follows it, without the figures. */
function textNodes(anchor: Element | null): Text[] {
  const holder = anchor?.matches('h2, h3') ? null : anchor;
  const walker = document.createTreeWalker(holder ?? document.body, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  walker.currentNode = anchor ?? document.querySelector('main') ?? document.body;
  while (walker.nextNode()) {
    const { parentElement: parent } = walker.currentNode;
    const isSkipped = parent?.closest(holder ? HIDDEN : `${HIDDEN}, [data-figure]`);
    // A page shows one of each picture's two layouts, and a phone hides parts of a dump's rows.
    if (!isSkipped && parent?.closest('svg, .folders, .uptime')?.checkVisibility() !== false)
      nodes.push(walker.currentNode as Text);
  }
  return nodes;
}

function rangeOf(phrase: string, nodes: Text[]): Range | undefined {
  const words = phrase.match(WORD)?.join('[^\\p{L}\\p{N}]*');
  const text = nodes.map(({ data }) => data).join(' ');
  const match =
    words && new RegExp(`(?<![\\p{L}\\p{N}_])${words}(?![\\p{L}\\p{N}_])`, 'u').exec(text);
  if (!match) return undefined;
  const range = new Range();
  const [start, end] = [match.index, match.index + match[0].length];
  let at = 0;
  for (const node of nodes) {
    if (at <= start) range.setStart(node, Math.min(start - at, node.length));
    if (at < end) range.setEnd(node, Math.min(end - at, node.length));
    at += node.length + 1;
  }
  return range;
}

const anchor = document.getElementById(decodeURIComponent(location.hash.slice(1)));
const phrases = new URLSearchParams(location.search).getAll('mark');

function mark(): Range | undefined {
  const nodes = textNodes(anchor);
  const ranges = phrases.flatMap((phrase) => rangeOf(phrase, nodes) ?? []);
  CSS.highlights?.set('match', new Highlight(...ranges));
  return ranges[0];
}

function land(): void {
  const first = mark();
  for (const fold of parts<HTMLDetailsElement>(document, 'details'))
    if (first?.intersectsNode(fold)) fold.open = true;
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // After Back or a reload, the browser restores the reader's own place.
  if (first && visit?.type === 'navigate') scrollToWords(first);
}

/** A player replaces its picture's words when it first draws the step that the link names. */
const player = anchor?.querySelector('unwound-player:not([data-ready])');
if (player) new MutationObserver(land).observe(player, { attributeFilter: ['data-ready'] });
else land();
