/** Chooses how a figure is laid out in a window, and how much it is enlarged. */

/** `side` and `tall` use the phone's picture, with the words beside it or above it. */
export type Arrangement = 'wide' | 'side' | 'tall';

export interface Size {
  width: number;
  height: number;
}

export interface Fit {
  arrangement: Arrangement;
  scale: number;
}

/** The height that the figure needs at a width, before any scaling. */
export type Measure = (arrangement: Arrangement, width: number) => number;

/** The range of widths for each arrangement. Figures switch to the wide picture at 940 px. */
export const WIDTHS: Record<Arrangement, { least: number; most: number }> = {
  wide: { least: 941, most: 1280 },
  side: { least: 720, most: 938 },
  tall: { least: 346, most: 620 },
};

/** Only a very short window shrinks the wide picture further, and there the phone's reads better. */
const LEAST_WIDE_SCALE = 0.75;
const HALVINGS = 6;
/** The window, before it is enlarged, in which 12 px text comes to 14 px at 1280 by 720. */
const ROOMY: Size = { width: 1096, height: 616 };

/** The least scale at which a wide figure reads well. A picture too tall for it should tighten. */
export function legibleScale({ width, height }: Size): number {
  return Math.max(1, Math.min(width / ROOMY.width, height / ROOMY.height));
}

function largest(arrangement: Arrangement, area: Size, measure: Measure): Fit {
  const { least, most } = WIDTHS[arrangement];
  let high = area.width / least;
  // Text only gets shorter as it gets wider, so this scale always fits.
  let low = Math.min(high, area.height / measure(arrangement, least));
  for (let round = 0; round < HALVINGS && low < high; round++) {
    const scale = low < 1 && high > 1 ? 1 : (low + high) / 2;
    const height = measure(arrangement, Math.min(most, area.width / scale));
    if (height * scale <= area.height) low = scale;
    else high = scale;
  }
  return { arrangement, scale: low };
}

/** The wide picture in any window that is wide enough for it. Otherwise, whatever is largest. */
export function bestFit(area: Size, measure: Measure): Fit {
  const wide = largest('wide', area, measure);
  if (area.width >= WIDTHS.wide.least && wide.scale >= LEAST_WIDE_SCALE) return wide;
  const narrow = [largest('side', area, measure), largest('tall', area, measure)];
  return narrow.reduce((best, each) => (each.scale > best.scale ? each : best), wide);
}

/** The height that an embed asks its host for. It depends on the width alone, so it cannot loop. */
export function heightFor(width: number, measure: Measure): number {
  const widest = (['wide', 'side'] as const).find((each) => width >= WIDTHS[each].least);
  const arrangement = widest ?? 'tall';
  const { least, most } = WIDTHS[arrangement];
  const scale = Math.max(Math.min(1, width / least), width / Math.min(most, ROOMY.width));
  return Math.ceil(measure(arrangement, width / scale) * scale);
}
