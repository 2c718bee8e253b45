/** Makes a figure fill the window: that of an embed, or the whole screen. */
import { bestFit, WIDTHS, type Measure } from './arrangement.ts';

const PROPERTIES = ['--fit-width', '--fit-height', '--fit-margin', '--fit-scale'] as const;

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
  const wideShowsMore = !figure.hasAttribute('data-same-when-narrow');
  const { arrangement, scale } = bestFit(area, measurer(figure), wideShowsMore);
  figure.dataset.fit = arrangement;
  setBox(figure, area.width / scale, WIDTHS[arrangement].most, area.height / scale);
  figure.style.setProperty('--fit-scale', String(scale));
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
