/** Where each figure comes in a case's deck, for the trainer's plan. */
import type { SteppedScene } from '../../components/registry/scene.ts';
import { deckOf, type DeckSource } from './deck.ts';
import type { Slide } from './slide.ts';

/** Drawing is the slow part of a deck, and counting needs none of it. */
function blanks({ views }: SteppedScene): Slide[] {
  return views.flatMap(({ steps }) => steps.map(() => ({ title: [], shapes: [], notes: [] })));
}

/** Each figure's first slide, counted from 1. */
export function firstSlides(source: DeckSource): Map<string, number> {
  const slides = deckOf(source, blanks).flatMap((section) => section.slides);
  const first = new Map<string, number>();
  for (const [index, { figure }] of slides.entries())
    if (figure && !first.has(figure)) first.set(figure, index + 1);
  return first;
}
