/** The questions above the transcript. One shows at a time. */
import { part, parts } from '../kit/page/dom.ts';
import { keyFor, progress } from '../kit/progress/progress.ts';
import { isRight } from './answer.ts';

/** Not `solved`, which marks a playground in the lists of lessons. */
const FOUND = 'found';

export class Questions {
  readonly #root: HTMLElement;
  readonly #all: HTMLElement[];
  /** Adds markup that the build wrote to the transcript. */
  readonly #tell: (html: string) => void;
  readonly #hintsGiven = new Map<HTMLElement, number>();

  constructor(root: HTMLElement, tell: (html: string) => void) {
    this.#root = root;
    this.#all = parts(root, '.gdb-question');
    this.#tell = tell;
    progress.watch(() => this.#all.forEach((question) => this.#showProgress(question)));
    for (const question of this.#all)
      question.addEventListener(
        'input',
        () => (part(question, '[role="status"]').textContent = ''),
      );
    const open = this.#all.find((question) => !this.#isFound(question));
    if (open) this.#ask(open.dataset.id);
  }

  press(button: HTMLElement): void {
    const { asks, action } = button.dataset;
    const question = button.closest<HTMLElement>('.gdb-question');
    if (asks) this.#ask(asks);
    else if (question && action === 'hint') this.#hint(question);
    else if (question && this.#isFound(question)) this.#goOn(question);
    else if (question) this.#check(question);
  }

  #keyOf({ dataset }: HTMLElement): string {
    return keyFor(this.#root, `${this.#root.dataset.fact}.${dataset.id}`);
  }

  #isFound(question: HTMLElement): boolean {
    return progress.entries().get(this.#keyOf(question)) === FOUND;
  }

  #ask(id: string | undefined): void {
    for (const question of this.#all) question.inert = question.dataset.id !== id;
    for (const button of parts(this.#root, '[data-asks]'))
      button.ariaPressed = String(button.dataset.asks === id);
  }

  #goOn(question: HTMLElement): void {
    const next = this.#all[(this.#all.indexOf(question) + 1) % this.#all.length] ?? question;
    this.#ask(next.dataset.id);
    part(next, '[data-action="check"]').focus({ preventScroll: true });
  }

  #hint(question: HTMLElement): void {
    if (this.#isFound(question)) return this.#tell(part(question, '[data-why]').innerHTML);
    const hints = parts(question, '[data-hint]');
    const given = this.#hintsGiven.get(question) ?? 0;
    this.#hintsGiven.set(question, given + 1);
    this.#tell(hints[Math.min(given, hints.length - 1)]?.innerHTML ?? '');
  }

  #check(question: HTMLElement): void {
    const typed = part<HTMLInputElement>(question, 'input').value.trim();
    if (isRight(typed, question.dataset.solution ?? '')) {
      progress.update({ [this.#keyOf(question)]: FOUND });
      this.#hint(question);
    } else
      part(question, '[role="status"]').textContent = typed
        ? 'Not that. Look again, or take a hint.'
        : 'Find it with gdb below, then type it here.';
  }

  #showProgress(question: HTMLElement): void {
    const found = this.#isFound(question);
    if (found === question.hasAttribute('data-found')) return;
    const { id, solution } = question.dataset;
    question.toggleAttribute('data-found', found);
    this.#root.querySelector(`[data-asks="${id}"]`)?.toggleAttribute('data-found', found);
    Object.assign(part(question, 'input'), { value: found ? solution : '', readOnly: found });
    part(question, '[data-action="check"]').textContent = found ? 'Next' : 'Check';
    part(question, '[data-action="hint"]').textContent = found ? 'Why' : 'Hint';
    part(question, '[role="status"]').textContent = found ? 'Right.' : '';
  }
}
