import { part, parts } from '../kit/page/dom.ts';
import { focusInView, scrollToStart } from '../kit/page/scroll.ts';
import { keyFor, progress } from '../kit/progress/progress.ts';
import { counted } from '../kit/words/counted.ts';
import { headingOf, summaryOf } from './wording.ts';

/** The stored answer is one of these. The ids of the groups marked follow the second, after dots. */
const SKIPPED = 'skipped';
const MARKED = 'marked';

const MOVES: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

function groupOf(element: Element): string | undefined {
  return element.closest<HTMLElement>('[data-group]')?.dataset.group;
}

/** The text is one tab stop, and each of its lines a checkbox that the arrow keys reach. */
class Marking extends HTMLElement {
  readonly #key = keyFor(this, this.dataset.fact ?? '');
  readonly #text = part(this, '.marking-text');
  readonly #summary = part(this, '.marking-summary');
  readonly #status = part(this, '[role="status"]');
  readonly #invitation = this.#status.textContent;
  readonly #lines = parts(this, 'samp').filter((line) => line.textContent);

  get #marked(): HTMLElement[] {
    return this.#lines.filter((line) => line.ariaChecked === 'true');
  }

  connectedCallback(): void {
    this.#clear();
    progress.watch(() => this.#show(progress.entries().get(this.#key)));
    this.#text.addEventListener('keydown', (event) => this.#onKey(event));
    this.#text.addEventListener('click', ({ target }) => this.#toggle(target as Element));
    const actions = {
      compare: () => this.#compare(),
      skip: () => this.#skip(),
      retry: () => this.#answer(null, this.#text),
    };
    for (const [name, act] of Object.entries(actions))
      part(this, `[data-action="${name}"]`).addEventListener('click', act);
  }

  #clear(): void {
    for (const line of this.#lines)
      Object.assign(line, {
        role: 'checkbox',
        tabIndex: -1,
        ariaChecked: 'false',
        ariaReadOnly: null,
      });
    this.#status.textContent = this.#invitation;
  }

  #toggle(target: Element): void {
    const line = target.closest('[role="checkbox"]');
    if (!line || this.dataset.answer) return;
    line.ariaChecked = String(line.ariaChecked !== 'true');
    this.#status.textContent = `${counted(this.#marked.length, 'line')} marked.`;
  }

  #onKey(event: KeyboardEvent): void {
    if (this.dataset.answer || event.altKey || event.ctrlKey || event.metaKey) return;
    const at = this.#lines.indexOf(event.target as HTMLElement);
    const move = MOVES[event.key];
    if (move) {
      // From the text as a whole, a move starts at the first line in sight.
      const { top } = this.#text.getBoundingClientRect();
      const inSight = this.#lines.findIndex((line) => line.getBoundingClientRect().top >= top);
      const to = at < 0 && Number.isFinite(move) ? inSight : at + move;
      const line = this.#lines[Math.max(0, Math.min(to, this.#lines.length - 1))];
      if (line) focusInView(line);
    } else if (event.key === ' ' && at >= 0) this.#toggle(event.target as Element);
    else return;
    event.preventDefault();
  }

  #compare(): void {
    if (this.#marked.length === 0) {
      this.#status.textContent = 'Mark a line first, or skip.';
      return;
    }
    const groups = new Set(this.#marked.flatMap((line) => groupOf(line) ?? []));
    this.#answer([MARKED, ...groups].join('.'), this.#summary);
  }

  #skip(): void {
    this.#clear();
    this.#answer(SKIPPED, this.#summary);
  }

  /** The button that was pressed goes, and the figure changes its height. */
  #answer(answer: string | null, next: HTMLElement): void {
    progress.update({ [this.#key]: answer });
    this.#text.scrollTop = 0;
    scrollToStart(this);
    next.focus({ preventScroll: true });
  }

  #show(answer: string | undefined): void {
    if (answer === this.dataset.answer) return;
    if (!answer) {
      delete this.dataset.answer;
      this.#clear();
      return;
    }
    this.dataset.answer = answer;
    for (const line of this.#lines) {
      line.ariaReadOnly = 'true';
      line.removeAttribute('tabindex');
    }
    const [how, ...ids] = answer.split('.');
    const notes = parts(this, '.ours > strong:first-of-type').map((heading) => ({
      heading,
      matters: heading.closest('[data-matters]') !== null,
      marked: how === MARKED ? ids.includes(groupOf(heading) ?? '') : undefined,
    }));
    for (const { heading, matters, marked } of notes) {
      heading.textContent = headingOf(matters, marked);
      heading.parentElement?.toggleAttribute('data-unmarked', marked === false);
    }
    const ours = notes.filter(({ matters }) => matters);
    this.#summary.textContent = summaryOf(ours.length, ours.filter(({ marked }) => marked).length);
  }
}

customElements.define('unwound-marking', Marking);
