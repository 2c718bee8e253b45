import { patch, type Change } from '../../../drawing/patch.ts';
import type { ScreenMode, Picture, Viewport } from '../../../drawing/picture.ts';
import { afterPaint, parts } from '../page/dom.ts';

const DEFAULT_DURATION = 900;
const BACKWARDS_DURATION = 400;
/** The narrow picture is never drawn wider than this, since it would only gain empty space. */
const WIDEST_NARROW = 600;

interface Pace {
  speed: number;
  backwards?: boolean;
}

/** Holds a wide and a narrow picture. CSS shows one, and this draws it at its true width. */
export class Stage {
  readonly #box: HTMLElement;
  readonly #picture: (viewport: Viewport) => Picture;
  #width = 0;
  #room?: string;
  /** Counts calls of `draw`, so that one which has been overtaken can stop. */
  #turn = 0;

  constructor(box: HTMLElement, picture: (viewport: Viewport) => Picture) {
    this.#box = box;
    this.#picture = picture;
    const follow = (): void => {
      // Drawing inside the observer's callback could resize the box and raise a loop error.
      if (box.clientWidth !== this.#width || box.dataset.room !== this.#room)
        requestAnimationFrame(() => void this.draw());
    };
    new ResizeObserver(follow).observe(box);
    new MutationObserver(follow).observe(box, { attributeFilter: ['data-room'] });
  }

  /** Animates at `pace`, or draws at once without one. The box has `data-moving` meanwhile. */
  async draw(pace?: Pace): Promise<void> {
    const turn = ++this.#turn;
    const motion = matchMedia('(prefers-reduced-motion: reduce)').matches ? undefined : pace;
    this.#box.toggleAttribute('data-moving', motion !== undefined);
    // Let the new caption paint first. The old picture stays up, as the animation starts from it.
    if (motion) await afterPaint();
    if (turn === this.#turn) await this.#patch(motion);
    if (turn === this.#turn) this.#box.removeAttribute('data-moving');
  }

  /** A window that the figure fills sets `data-room`. A taller picture is drawn as for a slide. */
  #pictureToFit(width: number, mode: ScreenMode): Picture {
    const picture = this.#picture({ width, mode });
    const targetHeight = Number(this.#room ?? Infinity);
    if (mode === 'narrow' || picture.height <= targetHeight) return picture;
    return this.#picture({ width, mode: 'slide', targetHeight });
  }

  async #patch(pace?: Pace): Promise<void> {
    const svg = parts<SVGSVGElement>(this.#box, 'svg[data-live]').find(
      (candidate) => candidate.getClientRects().length > 0,
    );
    if (!svg) return;
    this.#width = this.#box.clientWidth;
    this.#room = this.#box.dataset.room;
    const mode = svg.dataset.live as ScreenMode;
    const width = mode === 'narrow' ? Math.min(this.#width, WIDEST_NARROW) : this.#width;
    const { height, marks, duration = DEFAULT_DURATION } = this.#pictureToFit(width, mode);
    const viewBox = `0 0 ${width} ${height}`;
    // Setting the size makes the browser lay out the whole page, even if the size is the same.
    const resizes = svg.getAttribute('viewBox') !== viewBox;
    if (resizes) {
      svg.setAttribute('width', String(width));
      svg.setAttribute('height', String(height));
      svg.setAttribute('viewBox', viewBox);
    }
    const arrived = patch(svg, marks, changeFor(duration, pace));
    if (resizes) this.#box.dispatchEvent(new Event('pictureresize', { bubbles: true }));
    await arrived;
  }
}

function changeFor(duration: number, pace?: Pace): Change {
  if (!pace) return { duration: 0 };
  const { speed, backwards } = pace;
  return { duration: (backwards ? BACKWARDS_DURATION : duration) / speed, backwards };
}
