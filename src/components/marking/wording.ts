import { counted } from '../kit/words/counted.ts';

/** The heading of a group's note. `marked` is left out for a reader who has not tried. */
export function headingOf(matters: boolean, marked?: boolean): string {
  if (marked === undefined) return matters ? 'This matters' : 'Noise';
  if (matters) return marked ? 'You found this' : 'Also worth marking';
  return marked ? 'Tempting, but noise' : 'Noise, and you left it';
}

export function summaryOf(all: number, found?: number): string {
  const ours = `We marked ${counted(all, 'thing')}`;
  if (!found) return `${ours}. Here is why.`;
  if (found < all) return `${ours}, and you found ${found}. Here is why each matters.`;
  return `${ours}, and you found ${all === 1 ? 'it' : 'them all'}.`;
}
