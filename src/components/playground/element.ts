import type { Model } from '../../model/index.ts';
import { dataOf, part, whenNear } from '../kit/page/dom.ts';
import { linkedQuery } from '../kit/page/linked-query.ts';
import type { Direction, Showing, Stepper } from '../kit/page/stepper.ts';
import type { Controller } from './controller.ts';
import type { PlaygroundData } from './scene.ts';

/** Loads a lesson's `model.ts`. The site and the classic-script bundles each supply their own. */
export type ModelLoader = (file: string) => Promise<Model | undefined>;

/**
 * The engine and the model load only when a playground comes near the screen. It sends a `reveal`
 * event, whose detail is `board` or `fixes`, when the reader should be looking at that part.
 */
export abstract class Playground extends HTMLElement implements Stepper {
  #started?: Promise<Controller>;
  #controller?: Controller;

  protected abstract loadModel: ModelLoader;

  connectedCallback(): void {
    whenNear(this, () => void this.#wake());
    this.addEventListener('click', ({ target }) => {
      const button = (target as Element).closest('button');
      if (!button) return;
      if (this.#controller) this.#controller.press(button);
      // The first click before the controller has loaded is acted on once it has.
      else if (!this.hasAttribute('aria-busy')) {
        this.ariaBusy = 'true';
        void this.#wake().then((controller) => {
          this.ariaBusy = null;
          controller.press(button);
        });
      }
    });
  }

  get query(): string {
    return this.#controller?.query ?? linkedQuery(this);
  }

  step(direction: Direction): boolean {
    return this.#controller?.step(direction) ?? false;
  }

  pause(): void {
    this.#controller?.pause();
  }

  async showing(): Promise<Showing> {
    return (await this.#wake()).showing();
  }

  async openWorkshop(): Promise<void> {
    (await this.#wake()).openWorkshop();
  }

  #wake(): Promise<Controller> {
    return (this.#started ??= this.#start());
  }

  async #start(): Promise<Controller> {
    const data = dataOf<PlaygroundData>(this);
    try {
      const [{ Controller }, model] = await Promise.all([
        import('./controller.ts'),
        this.loadModel(`${data.lesson}/model.ts`),
      ]);
      if (!model) throw new Error(`There is no model in "${data.lesson}".`);
      this.#controller = new Controller(this, { model, data }, linkedQuery(this));
      this.toggleAttribute('data-ready', true);
      // The controller showed its first run before `query` could ask it.
      this.dispatchEvent(new Event('linkchange'));
      return this.#controller;
    } catch (error) {
      part(this, '.narration').textContent =
        'The playground could not be loaded. Reload the page to try again.';
      throw error;
    }
  }
}

export function definePlayground(loadModel: ModelLoader): void {
  customElements.define(
    'unwound-playground',
    class extends Playground {
      protected loadModel = loadModel;
    },
  );
}
