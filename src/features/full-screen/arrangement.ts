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

/** A wide picture that shows more is preferred down to this share of the narrow one's scale. */
const WORTH_OF_WIDE = 0.68;
const HALVINGS = 6;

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

/** Shrinks a figure only if no arrangement fits at its true size. */
export function bestFit(area: Size, measure: Measure, wideShowsMore: boolean): Fit {
  const wide = largest('wide', area, measure);
  const side = largest('side', area, measure);
  const tall = largest('tall', area, measure);
  const narrow = side.scale >= tall.scale ? side : tall;
  const worth = wideShowsMore ? WORTH_OF_WIDE : 1;
  const enough = Math.max(narrow.scale * worth, Math.min(1, narrow.scale));
  return wide.scale >= enough ? wide : narrow;
}

/** The height that an embed asks its host for. It depends on the width alone, so it cannot loop. */
export function heightFor(width: number, measure: Measure): number {
  const widest = (['wide', 'side'] as const).find((each) => width >= WIDTHS[each].least);
  const arrangement = widest ?? 'tall';
  const { least, most } = WIDTHS[arrangement];
  const scale = Math.max(Math.min(1, width / least), width / most);
  return Math.ceil(measure(arrangement, width / scale) * scale);
}
