import { part, parts } from '../page/dom.ts';
import { focusInView, scrollToStart } from '../page/scroll.ts';
import { keyFor, progress } from '../progress/progress.ts';

function keyOf(form: HTMLFormElement): string {
  return keyFor(form, form.dataset.question ?? '');
}

/** Locks a question to one choice and shows every reason, or opens it again. */
function show(form: HTMLFormElement, answer: string | undefined): void {
  const inputs = parts<HTMLInputElement>(form, 'input');
  // An answer whose option has since been removed counts as no answer.
  const picked = inputs.find(({ value }) => value === answer);
  if (form.dataset.answered === picked?.value) return;
  for (const input of inputs) {
    input.checked = input === picked;
    input.disabled = picked !== undefined && input !== picked;
  }
  if (picked) form.dataset.answered = picked.value;
  else delete form.dataset.answered;
  part(form, '[role="status"]').textContent = picked?.dataset.response ?? '';
}

function tally(quiz: Element): { all: number; answered: number; right: number } {
  const count = (selector: string): number => parts(quiz, selector).length;
  return {
    all: count('.question'),
    answered: count('[data-answered]'),
    right: count('[data-answered] [data-standing="right"] :checked'),
  };
}

/** The questions of one figure: a quiz, an exam or a line-up of suspects. They show the stored answers. */
class Questions extends HTMLElement {
  get #forms(): HTMLFormElement[] {
    return parts(this, '.question');
  }

  connectedCallback(): void {
    progress.watch(() => this.#showAnswers());
    this.addEventListener('submit', (event) => event.preventDefault());
    // A sandboxed frame never submits a form, so the button's click is what counts.
    this.addEventListener('click', (event) => {
      const button = (event.target as Element).closest('button');
      if (!button?.matches('.question button, .retake')) return;
      event.preventDefault();
      if (button.form) this.#answer(button.form);
      else this.#retake();
    });
  }

  #answer(form: HTMLFormElement): void {
    const picked = form.querySelector<HTMLInputElement>('input:checked');
    if (!picked) {
      // `reportValidity` would scroll the page that holds our iframe, so we word this ourselves.
      part(form, '[role="status"]').textContent = 'Choose one first.';
      return;
    }
    const finishes =
      this.querySelector('.score') &&
      this.#forms.every((each) => each === form || each.dataset.answered);
    progress.update({
      [keyOf(form)]: picked.value,
      ...(finishes && { [keyFor(this, 'done')]: '1' }),
    });
    focusInView(picked);
  }

  #retake(): void {
    progress.update(Object.fromEntries(this.#forms.map((form) => [keyOf(form), null])));
    scrollToStart(this);
    focusInView(part(this, '.question input'));
  }

  #showAnswers(): void {
    const entries = progress.entries();
    for (const form of this.#forms) show(form, entries.get(keyOf(form)));
    const score = this.querySelector('.score');
    if (!score) return;
    const { all, answered, right } = tally(this);
    const words =
      answered < all ? `${answered} of ${all} answered` : `You got ${right} of ${all} right.`;
    if (score.textContent !== words) score.textContent = words;
    part(this, '.retake').hidden = answered < all;
  }
}

customElements.define('unwound-questions', Questions);
