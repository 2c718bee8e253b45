import { part, parts } from '../page/dom.ts';

/** The slider of a race. It keeps its outcomes to itself until its run has ended. */
export class Handle {
  /** The id of the view that it belongs to. */
  readonly view: string;
  /** One for each position. */
  readonly captions: HTMLElement[];
  readonly #box: HTMLElement;
  readonly #slider: HTMLInputElement;

  static in(player: HTMLElement, onDrag: (order: number) => void): Handle | undefined {
    const box = player.querySelector<HTMLElement>('.race');
    return box ? new Handle(box, parts(player, '.caption[data-order]'), onDrag) : undefined;
  }

  private constructor(box: HTMLElement, captions: HTMLElement[], onDrag: (order: number) => void) {
    this.view = box.dataset.for ?? '';
    this.captions = captions;
    this.#box = box;
    this.#slider = part(box, '[data-race]');
    // A press that leaves the handle where it is gives no `input` event.
    for (const type of ['input', 'click'])
      this.#slider.addEventListener(type, () => onDrag(this.#slider.valueAsNumber - 1));
    const fix = box.querySelector('[data-action="fix"]');
    fix?.addEventListener('click', () => {
      const shows = fix.ariaExpanded !== 'true';
      fix.ariaExpanded = String(shows);
      fix.textContent = shows ? 'With the fix' : 'Show with the fix';
    });
  }

  has(target: EventTarget | null): boolean {
    return target === this.#slider;
  }

  /** Without an `order`, the handle rests where the story makes its move. */
  show(hasEnded: boolean, order = Number(this.#slider.defaultValue) - 1): void {
    const { order: words = '', fails } = this.captions[order]?.dataset ?? {};
    const figure = this.#box.closest<HTMLElement>('[data-figure]');
    this.#slider.value = String(order + 1);
    this.#slider.ariaValueText = hasEnded ? words : null;
    part(this.#box, '.race-handle').style.setProperty('--at', String(order));
    this.#box.toggleAttribute('data-ended', hasEnded);
    if (hasEnded)
      figure?.setAttribute('data-outcome', fails === undefined ? 'finished' : 'crashed');
    else figure?.removeAttribute('data-outcome');
  }
}
