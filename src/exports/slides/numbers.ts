/** Where each section and figure comes in a case's deck, for the trainer's plan. */
import { extent, rollup } from 'd3-array';
import type { SteppedScene } from '../../components/registry/scene.ts';
import { deckOf, type DeckSource } from './deck.ts';
import type { Telling } from './figure-slides.ts';
import type { Slide } from './slide.ts';

export interface SlideNumbers {
  count: number;
  /** Such as "4–6", by a section's title or a figure's id. */
  sections: ReadonlyMap<string, string>;
  figures: ReadonlyMap<string | undefined, string>;
}

/** Drawing is the slow part of a deck, and counting needs none of it. */
function blanks({ views }: SteppedScene, { everyStep }: Telling): Slide[] {
  const length = everyStep ? (views[0]?.steps.length ?? 0) : 1;
  return Array.from({ length }, () => ({ title: [], shapes: [], notes: [] }));
}

function span(slides: { number: number }[]): string {
  return [...new Set(extent(slides, ({ number }) => number))].join('–');
}

export function slideNumbers(source: DeckSource): SlideNumbers {
  const all = deckOf(source, blanks)
    .flatMap(({ title, slides }) => slides.map(({ figure }) => ({ title, figure })))
    .map((slide, index) => ({ ...slide, number: index + 1 }));
  const drawn = all.filter(({ figure }) => figure !== undefined);
  return {
    count: all.length,
    sections: rollup(all, span, ({ title }) => title),
    figures: rollup(drawn, span, ({ figure }) => figure),
  };
}
