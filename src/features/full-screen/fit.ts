/** Makes a figure fill the window: that of an embed, or the whole screen. */
import { BUILT_WIDTH } from '../../drawing/picture.ts';
import { bestFit, WIDTHS, type Measure } from './arrangement.ts';

const PROPERTIES = ['--fit-width', '--fit-height', '--fit-margin', '--fit-scale'] as const;
/** The size of a question or a dump before it is enlarged. A question keeps its lines short. */
const QUESTION = { width: 820, height: 480 };
const DUMP = { width: BUILT_WIDTH.wide, height: 600 };

function setBox(figure: HTMLElement, width: number, most: number, height?: number): void {
  figure.style.setProperty('--fit-width', `${width}px`);
  figure.style.setProperty('--fit-margin', `${Math.max(0, width - most) / 2}px`);
  figure.style.setProperty('--fit-height', height ? `${height}px` : 'auto');
}

/** Measuring resizes the figure and leaves it so. Call `fit` afterwards. */
export function measurer(figure: HTMLElement): Measure {
  return (arrangement, width) => {
    figure.dataset.fit = arrangement;
    setBox(figure, width, width);
    return figure.offsetHeight;
  };
}

export function fit(figure: HTMLElement): void {
  const area = { width: innerWidth, height: innerHeight };
  // A frame on a slide that is not showing has no size.
  if (area.width === 0 || area.height === 0) return;
  const fill = (scale: number, most: number): void => {
    setBox(figure, area.width / scale, most, area.height / scale);
    figure.style.setProperty('--fit-scale', String(scale));
  };
  if (figure.querySelector('.stage')) {
    const wideShowsMore = !figure.hasAttribute('data-same-when-narrow');
    const { arrangement, scale } = bestFit(area, measurer(figure), wideShowsMore);
    figure.dataset.fit = arrangement;
    fill(scale, WIDTHS[arrangement].most);
  } else {
    // Dumps and questions are text of any length, so they are enlarged and may scroll.
    const { width, height } = figure.querySelector('.question') ? QUESTION : DUMP;
    figure.dataset.fit = 'text';
    fill(Math.max(1, Math.min(area.width / width, area.height / height)), width);
  }
}

export function keepFitted(figure: HTMLElement, signal?: AbortSignal): void {
  const refit = (): void => fit(figure);
  document.documentElement.toggleAttribute('data-fitted', true);
  refit();
  addEventListener('resize', refit, { signal });
  document.fonts.addEventListener('loadingdone', refit, { signal });
  // A picture is drawn again for its new width, and may come out taller than it was measured.
  const onRedraw = (): void => {
    if (figure.scrollHeight > figure.clientHeight + 1) refit();
  };
  figure.addEventListener('pictureresize', onRedraw, { signal });
  signal?.addEventListener('abort', () => {
    document.documentElement.removeAttribute('data-fitted');
    delete figure.dataset.fit;
    for (const name of PROPERTIES) figure.style.removeProperty(name);
  });
}
