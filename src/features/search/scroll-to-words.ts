import { CLEARANCE } from '../../components/kit/page/scroll.ts';

/** Leaves words that are in view alone, and puts others a third of the way down the page. */
export function scrollToWords(words: Range): void {
  // A long listing scrolls by itself, both ways.
  const listing = words.startContainer.parentElement?.closest('pre');
  if (listing) {
    const [inner, outer] = [words.getBoundingClientRect(), listing.getBoundingClientRect()];
    const beyond = Math.min(inner.right - outer.right + CLEARANCE, inner.left - outer.left);
    listing.scrollBy(Math.max(0, beyond), inner.top - outer.top - outer.height / 3);
  }
  const { top, bottom } = words.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight - CLEARANCE) scrollBy(0, top - innerHeight / 3);
}
