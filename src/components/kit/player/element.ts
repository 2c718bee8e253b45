import { forSaving, type Draw, type Position } from '../../../drawing/picture.ts';
import { dataOf, part, parts, setDisabled, whenNear } from '../page/dom.ts';
import { linkedQuery } from '../page/linked-query.ts';
import type { Direction, Showing, Stepper } from '../page/stepper.ts';
import { positionIn, queryFor, type ViewOutline } from './address.ts';
import { showAnswers, tryAnswer } from './answers.ts';
import { Handle } from './handle.ts';
import { Scrubber } from './scrubber.ts';
import { Stage } from './stage.ts';

const SPEEDS = [1, 2, 0.5];
/** While playing, a step stays for about as long as its caption takes to read. */
const MILLISECONDS_PER_CHARACTER = 32;

/** Previous, Play, Next and the scrubber. What it shows depends on the position alone. */
export abstract class Player extends HTMLElement implements Stepper {
  #views: (ViewOutline & { captions: HTMLElement[] })[] = [];
  #position: Position = { view: 0, step: 0 };
  #speed = 1;
  #playing = false;
  #timer?: ReturnType<typeof setTimeout>;
  #stage?: Stage;
  #scrubber?: Scrubber;
  #handle?: Handle;

  protected abstract loadDrawing(): Promise<Draw>;

  get #captions(): HTMLElement[] {
    return this.#views[this.#position.view]?.captions ?? [];
  }

  get #caption(): HTMLElement | undefined {
    const { step, order } = this.#position;
    return order === undefined ? this.#captions[step] : this.#handle?.captions[order];
  }

  connectedCallback(): void {
    const captions = parts(this, '.caption[data-of]');
    const handle = Handle.in(this, (order) => this.#dragTo(order));
    this.#handle = handle;
    this.#views = [...new Set(captions.map(({ dataset }) => dataset.of ?? ''))].map((id) => {
      const own = captions.filter(({ dataset }) => dataset.of === id);
      const orders = handle?.view === id ? handle.captions.length : 0;
      return { id, length: own.length, captions: own, orders };
    });
    this.#scrubber = new Scrubber(part(this, '.scrubber'), (step) => this.#stepTo(step));
    this.#position = positionIn(linkedQuery(this), this.#views);
    this.#showPosition();
    this.addEventListener('click', (event) => this.#onClick(event));
    this.addEventListener('keydown', (event) => this.#onKey(event));
    // A screen reader would read an old announcement as a second caption, so it is cleared.
    this.addEventListener('focusout', () => part(this, '[aria-live]').replaceChildren());
    whenNear(this, () => void this.#load());
  }

  disconnectedCallback(): void {
    clearTimeout(this.#timer);
  }

  get position(): Position {
    return this.#position;
  }

  set position(position: Position) {
    if (this.#views[position.view]?.captions[position.step]) this.#go(position);
  }

  step(direction: Direction): boolean {
    const from = this.#position;
    this.#stepTo(from.step + direction);
    return this.#position !== from;
  }

  get query(): string {
    return queryFor(this.#position, this.#views);
  }

  pause(): void {
    this.#setPlaying(false);
  }

  async showing(): Promise<Showing> {
    const draw = await this.loadDrawing();
    const position = this.#position;
    const { view, step, order } = position;
    const moment = order === undefined ? `step-${step + 1}` : `order-${order + 1}`;
    return {
      caption: this.#captionWithout('.claim, .caption-link')
        .map(({ textContent }) => textContent)
        .join('')
        .trim(),
      name: `${this.#views.length > 1 ? `${this.#views[view]?.id}-` : ''}${moment}`,
      picture: forSaving((viewport) => draw(position, viewport)),
    };
  }

  #captionWithout(selector: string): Node[] {
    const nodes = [...(this.#caption?.cloneNode(true).childNodes ?? [])];
    return nodes.filter((node) => !(node instanceof Element && node.matches(selector)));
  }

  async #load(): Promise<void> {
    try {
      const draw = await this.loadDrawing();
      this.#stage = new Stage(part(this, '.stage'), (viewport) => draw(this.#position, viewport));
    } catch (error) {
      // With `data-failed`, CSS shows the still picture and the list of steps instead.
      this.toggleAttribute('data-failed', true);
      throw error;
    }
    await this.#stage.draw();
    this.toggleAttribute('data-ready', true);
  }

  #onClick(event: MouseEvent): void {
    const control = (event.target as Element).closest<HTMLElement>('button, [data-answer]');
    const { action, view, answer } = control?.dataset ?? {};
    if (answer) this.#answer(answer);
    if (view) {
      this.#setPlaying(false);
      this.#go({ view: this.#views.findIndex(({ id }) => id === view), step: 0 });
    }
    if (action === 'previous') this.#stepTo(this.#position.step - 1);
    if (action === 'next') this.#stepTo(this.#position.step + 1);
    if (action === 'play') this.#togglePlay();
    if (action === 'speed' && control) {
      this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length] ?? 1;
      control.textContent = `${this.#speed}×`;
      control.ariaLabel = `Speed ${this.#speed}×`;
    }
  }

  #answer(answer: string): void {
    const asks = this.#caption?.dataset.asks;
    if (!asks) return;
    const reply = tryAnswer(this, asks, answer);
    this.#setPlaying(false);
    if (reply.hasAttribute('data-right')) this.#stepTo(this.#position.step + 1);
    this.#showCaption(reply);
    part(this, '[aria-live]').textContent = reply.textContent;
  }

  #onKey(event: KeyboardEvent): void {
    const { step } = this.#position;
    const targets: Record<string, number> = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      Home: 0,
      End: this.#captions.length - 1,
    };
    const target = this.#handle?.has(event.target) ? undefined : targets[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#stepTo(target);
  }

  #stepTo(step: number): void {
    this.#setPlaying(false);
    const { view, step: from, order } = this.#position;
    if ((step !== from || order !== undefined) && this.#captions[step]) this.#go({ view, step });
  }

  #dragTo(order: number): void {
    this.#setPlaying(false);
    const view = this.#views.findIndex(({ orders }) => orders);
    const step = (this.#views[view]?.length ?? 1) - 1;
    if (order !== this.#position.order) this.#go({ view, step, order });
  }

  #togglePlay(): void {
    this.#setPlaying(!this.#playing);
    if (this.#playing) this.#advance();
  }

  #setPlaying(playing: boolean): void {
    clearTimeout(this.#timer);
    if (playing === this.#playing) return;
    this.#playing = playing;
    part(this, '[data-action="play"]').textContent = playing ? 'Pause' : 'Play';
  }

  #advance(): void {
    const captions = this.#captions;
    const step = (this.#position.step + 1) % captions.length;
    this.#go({ view: this.#position.view, step });
    if (step === captions.length - 1) return this.#setPlaying(false);
    const reading = 1200 + (captions[step]?.textContent.length ?? 0) * MILLISECONDS_PER_CHARACTER;
    this.#timer = setTimeout(() => this.#advance(), reading / this.#speed);
  }

  #go(position: Position): void {
    const backwards = position.view !== this.#position.view || position.step < this.#position.step;
    this.#position = position;
    // Drawing may read the stage's width. After the changes below, that would force a reflow.
    void this.#stage?.draw({ speed: this.#speed, backwards });
    this.#showPosition();
    this.#announce();
  }

  #announce(): void {
    const count = this.#position.order === undefined ? `${part(this, '.count').textContent}. ` : '';
    part(this, '[aria-live]').replaceChildren(count, ...this.#captionWithout('.caption-link'));
  }

  #showCaption(current: HTMLElement | undefined): void {
    for (const caption of parts(this, '.caption')) {
      caption.toggleAttribute('data-current', caption === current);
    }
  }

  #showPosition(): void {
    const { view, step, order } = this.#position;
    const captions = this.#captions;
    const count = `Step ${step + 1} of ${captions.length}`;
    this.dataset.step = String(step + 1);
    this.dataset.view = this.#views[view]?.id;
    this.#showCaption(this.#caption);
    showAnswers(this, this.#caption?.dataset.asks);
    for (const button of parts(this, 'button[data-view]')) {
      button.ariaPressed = String(button.dataset.view === this.dataset.view);
    }
    setDisabled(part(this, '[data-action="previous"]'), step === 0);
    setDisabled(part(this, '[data-action="next"]'), step === captions.length - 1);
    part(this, '.count').textContent = count;
    this.#scrubber?.show(step, captions.length, count);
    this.#handle?.show(
      this.dataset.view === this.#handle.view && step === captions.length - 1,
      order,
    );
    this.dispatchEvent(new Event('linkchange'));
  }
}

/** The player knows no kind: `load` turns the scene that the build wrote into its pictures. */
export function definePlayer<Scene>(load: (scene: Scene) => Promise<Draw>): void {
  customElements.define(
    'unwound-player',
    class extends Player {
      protected loadDrawing(): Promise<Draw> {
        return load(dataOf(this));
      }
    },
  );
}
