import { part, parts } from '../kit/page/dom.ts';
import { focusInView, scrollToStart } from '../kit/page/scroll.ts';
import { progress } from '../kit/progress/progress.ts';
import { marksFor, RESULT, STEPS, type Answers } from './marks.ts';

function answersTo(crash: Element): Answers {
  const answers: Answers = {};
  for (const step of STEPS) {
    const picked = crash.querySelector(`[data-question$=".${step}"][data-answered] :checked`);
    if (picked) answers[step] = picked.closest('[data-standing="right"]') !== null;
  }
  return answers;
}

/** Shows the panel that a button controls, in place of those of the buttons beside it. */
function press(button: HTMLElement): void {
  for (const each of parts(button.parentElement ?? button, '[aria-controls]')) {
    each.ariaPressed = String(each === button);
    const panel = document.getElementById(each.getAttribute('aria-controls') ?? '');
    panel?.toggleAttribute('data-shut', each !== button);
    if (each === button && panel?.matches('.crash')) showLine(panel);
  }
}

/** Brings the faulty line to the middle of the listing once it may be known, or else the learner's. */
function showLine(crash: HTMLElement): void {
  const line = crash.querySelector<HTMLElement>(
    crash.hasAttribute('data-finished') ? '[data-fault]' : '.c-line:has(:checked)',
  );
  const listing = line?.parentElement;
  if (listing) listing.scrollTop = line.offsetTop - listing.clientHeight / 2;
}

/** Leads through the crashes and marks them. The `unwound-questions` inside keeps the answers. */
class Exam extends HTMLElement {
  readonly #crashes = parts(this, '.crash');

  connectedCallback(): void {
    progress.watch(() => this.#mark());
    this.#open(this.#next());
    part(this, '.retake').addEventListener('click', () => this.#open(this.#crashes[0]));
    this.addEventListener('click', ({ target }) => {
      const button = (target as Element).closest('button');
      const crash = button?.closest<HTMLElement>('.crash');
      if (button?.matches('.exam-tabs > *, .pane-tabs > *')) press(button);
      else if (button?.matches('.question button') && crash) this.#goOn(crash, button);
      else if (button?.matches('.exam-next')) this.#leave(crash);
    });
  }

  /** The first crash still to be finished, counting from the one after `last`. */
  #next(last?: HTMLElement | null): HTMLElement | undefined {
    const later = last ? this.#crashes.slice(this.#crashes.indexOf(last) + 1) : [];
    return [...later, ...this.#crashes].find((crash) => !crash.hasAttribute('data-finished'));
  }

  /** With no crash, it opens the result. */
  #open(crash?: HTMLElement): HTMLElement {
    const tab = part(this, `.exam-tabs [data-of="${crash?.dataset.of ?? RESULT}"]`);
    press(tab);
    return tab;
  }

  #leave(crash?: HTMLElement | null): void {
    this.#open(this.#next(crash)).focus({ preventScroll: true });
    scrollToStart(this);
  }

  /** Moves to what a commit has just uncovered: the next question, or the marks. */
  #goOn(crash: HTMLElement, button: HTMLButtonElement): void {
    if (!button.form?.dataset.answered) return;
    const open = crash.querySelector<HTMLElement>('.question:not([data-answered])');
    const next = open ?? part(crash, '.crash-marks');
    next.tabIndex = -1;
    if (open) return focusInView(next);
    showLine(crash);
    next.focus({ preventScroll: true });
    scrollToStart(next);
  }

  #mark(): void {
    for (const crash of this.#crashes) {
      const answers = answersTo(crash);
      const { steps, finished, standing, revisit } = marksFor(answers);
      const line = crash.querySelector<HTMLElement>('[data-number]:checked');
      crash.toggleAttribute('data-begun', answers.line !== undefined);
      part(crash, '.line-given').textContent =
        `You committed to line ${line?.dataset.number ?? ''}.${finished ? ' The faulty line is in red.' : ''}`;
      // A crash, its tab and its row of the result all show the same marks.
      for (const place of parts(this, `[data-of="${crash.dataset.of}"]`)) {
        place.toggleAttribute('data-finished', finished);
        for (const each of parts(place, '.standing')) each.textContent = standing;
        for (const step of STEPS) {
          const mark = place.querySelector<HTMLElement>(`[data-mark="${step}"]`);
          if (!mark) continue;
          mark.dataset.is = steps[step] ? 'right' : 'wrong';
          mark.textContent = `${step} ${mark.dataset.is}`;
        }
        for (const each of parts(place, '[data-revisit]'))
          each.hidden = !revisit.some((why) => why === each.dataset.revisit);
      }
    }
    for (const button of parts(this, '.exam-next'))
      button.textContent = this.#next() ? 'Next crash' : 'See your result';
  }
}

customElements.define('unwound-exam', Exam);
