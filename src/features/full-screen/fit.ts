/** Makes a figure fill the window: that of an embed, or the whole screen. */
import { part } from '../../components/kit/page/dom.ts';
import { bestFit, legibleScale, WIDTHS, type Measure, type Size } from './arrangement.ts';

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

/** Tells the `Stage` how much height the words and controls leave for a wide picture. */
function offerRoom(figure: HTMLElement, area: Size): void {
  const stage = part(figure, '.stage');
  const scale = legibleScale(area);
  const width = Math.max(WIDTHS.wide.least, Math.min(WIDTHS.wide.most, area.width / scale));
  const around = measurer(figure)('wide', width) - stage.offsetHeight;
  stage.dataset.room = String(Math.floor(area.height / scale - around));
}

export function fit(figure: HTMLElement): void {
  const area = { width: innerWidth, height: innerHeight };
  // A frame on a slide that is not showing has no size.
  if (area.width === 0 || area.height === 0) return;
  offerRoom(figure, area);
  const { arrangement, scale: largest } = bestFit(area, measurer(figure));
  // A playground's run shares the width with its code, and gains more from room than from size.
  const wantsRoom = arrangement === 'wide' && figure.dataset.kind === 'playground';
  const scale = wantsRoom ? Math.min(largest, legibleScale(area)) : largest;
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
  const stage = part(figure, '.stage');
  let drawnFor: string | undefined;
  // Drawn again, a picture may be taller for its new width, or shorter for its new room.
  const onRedraw = (): void => {
    const hasNewRoom = drawnFor !== stage.dataset.room;
    drawnFor = stage.dataset.room;
    if (hasNewRoom || figure.scrollHeight > figure.clientHeight + 1) refit();
  };
  figure.addEventListener('pictureresize', onRedraw, { signal });
  signal?.addEventListener('abort', () => {
    document.documentElement.removeAttribute('data-fitted');
    delete figure.dataset.fit;
    delete stage.dataset.room;
    for (const name of PROPERTIES) figure.style.removeProperty(name);
  });
}
