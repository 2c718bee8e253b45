import { part, whenNear } from '../kit/page/dom.ts';
import { linkedQuery } from '../kit/page/linked-query.ts';
import type { Showing, Stepper } from '../kit/page/stepper.ts';
import type { Debugger } from './debugger.ts';
import { loadLab } from './load.ts';

/** The prompt's code and its recording load only when it comes near the screen. */
class Gdb extends HTMLElement implements Stepper {
  #started?: Promise<Debugger | undefined>;
  #debugger?: Debugger;
  #lostCode = false;

  connectedCallback(): void {
    whenNear(this, () => void this.#wake());
    this.addEventListener('click', ({ target }) => {
      const button = (target as Element).closest('button');
      if (button && !button.closest('.extras')) this.#press(button);
    });
    this.addEventListener('keydown', (event) => {
      const field = event.target;
      if (!(field instanceof HTMLInputElement) || event.key === 'Escape') return;
      // What is typed here is not for a slide deck around the figure.
      event.stopPropagation();
      // A sandboxed frame never submits a form, so Enter presses the field's button.
      if (event.key === 'Enter' && !event.isComposing)
        field.closest('div')?.querySelector('button')?.click();
    });
  }

  get query(): string {
    return this.#debugger?.query ?? linkedQuery(this);
  }

  step(): boolean {
    return false;
  }

  pause(): void {}

  async showing(): Promise<Showing> {
    const started = await this.#wake();
    if (!started) throw new Error('The recording has not loaded.');
    return started.showing();
  }

  #press(button: HTMLElement): void {
    // A browser remembers a module that failed to load, so only a reload can fetch it again.
    if (this.#lostCode) location.reload();
    else if (this.#debugger) this.#debugger.press(button);
    else void this.#wake().then((started) => started?.press(button));
  }

  #wake(): Promise<Debugger | undefined> {
    return (this.#started ??= this.#start());
  }

  async #start(): Promise<Debugger | undefined> {
    const trouble = part(this, '.gdb-trouble');
    const [code, lab] = await Promise.allSettled([
      import('./debugger.ts'),
      loadLab(this.dataset.lab ?? '', this.dataset.labScript ?? ''),
    ]);
    if (code.status === 'rejected' || lab.status === 'rejected') {
      this.#lostCode = code.status === 'rejected';
      this.#started = undefined;
      trouble.hidden = false;
      part(this, '.gdb-log').scrollTop = trouble.offsetTop;
      return undefined;
    }
    if (trouble.contains(document.activeElement))
      part(this, '.gdb-log').focus({ preventScroll: true });
    trouble.remove();
    this.#debugger = new code.value.Debugger(this, lab.value, linkedQuery(this));
    this.toggleAttribute('data-ready', true);
    this.dispatchEvent(new Event('linkchange'));
    return this.#debugger;
  }
}

customElements.define('unwound-gdb', Gdb);
