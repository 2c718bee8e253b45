import { part } from '../page/dom.ts';

/** How far, in pixels, a finger may stray sideways without meaning to slide. */
const TREMOR = 4;

/** A row of segments, one for each step. Keys and screen readers use the range input over them. */
export class Scrubber {
  readonly #ticks: HTMLElement;
  readonly #input: HTMLInputElement;

  /** `choose` is given a step, counted from 0. */
  constructor(box: HTMLElement, choose: (step: number) => void) {
    this.#ticks = part(box, '.ticks');
    this.#input = part(box, 'input');
    this.#input.addEventListener('input', () => choose(this.#input.valueAsNumber - 1));
    // The input would round a pointer's place to the nearest stop, which is not the segment under it.
    const follow = (event: MouseEvent): void => choose(this.#stepAt(event.clientX));
    let from = { x: 0, y: 0 };
    let sliding = false;
    box.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      box.setPointerCapture(event.pointerId);
      from = event;
      // A finger may be about to scroll the page, so it counts once it slides sideways or lifts.
      sliding = event.pointerType === 'mouse';
      if (sliding) follow(event);
    });
    box.addEventListener('pointermove', (event) => {
      if (!box.hasPointerCapture(event.pointerId)) return;
      sliding ||= Math.abs(event.x - from.x) > Math.abs(event.y - from.y) + TREMOR;
      if (sliding) follow(event);
    });
    box.addEventListener('pointerup', (event) => {
      if (box.hasPointerCapture(event.pointerId)) follow(event);
    });
    box.addEventListener('click', () => this.#input.focus({ preventScroll: true }));
  }

  /** Touches only the segments that change. */
  show(step: number, count: number, words: string): void {
    const ticks = this.#ticks.children;
    while (ticks.length < count) this.#ticks.append(document.createElement('i'));
    while (ticks.length > count) this.#ticks.lastElementChild?.remove();
    [...ticks].forEach((tick, index) => tick.classList.toggle('done', index <= step));
    if (this.#input.max !== String(count)) this.#input.max = String(count);
    this.#input.valueAsNumber = step + 1;
    this.#input.ariaValueText = words;
  }

  #stepAt(x: number): number {
    const { left, width } = this.#ticks.getBoundingClientRect();
    const count = this.#ticks.children.length;
    return Math.max(0, Math.min(count - 1, Math.floor(((x - left) / width) * count)));
  }
}
