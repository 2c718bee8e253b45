/** Finds the narrowest layout of a figure that loses nothing, since that can be scaled up most. */
import type { ScenePictures } from '../../components/registry/pictures.ts';
import { blemishes, labelsOf } from '../../drawing/labels.ts';
import type { Box } from '../../drawing/marks.ts';
import { BUILT_WIDTH, type Picture, type Position } from '../../drawing/picture.ts';

export interface Enlarged {
  /** The width of the layout, and what to multiply it by to fill the area. */
  width: number;
  scale: number;
  pictures: Picture[];
}

type Area = Pick<Box, 'width' | 'height'>;

const NARROWEST = 560;
const STRIDE = 20;
const UPRIGHT_WIDTH = 440;

function wordsIn({ marks }: Picture): string[] {
  return labelsOf(marks).flatMap(({ text }) => text.split(' '));
}

function fitted(width: number, pictures: Picture[], area: Area): Enlarged {
  const height = Math.max(...pictures.map((picture) => picture.height));
  return { width, pictures, scale: Math.min(area.width / width, area.height / height) };
}

export function enlarge(
  { draw, traits }: ScenePictures,
  positions: Position[],
  area: Area,
): Enlarged {
  const heightAt = (width: number): number => Math.floor((width * area.height) / area.width);
  const slide = (position: Position, width: number, targetHeight = heightAt(width)): Picture =>
    draw(position, { mode: 'slide', width, targetHeight });
  const losesNothing = (position: Position, width: number): boolean => {
    const picture = slide(position, width);
    const fullWidth = slide(position, BUILT_WIDTH.wide, Math.max(heightAt(width), picture.height));
    const faults = blemishes(picture.marks, width);
    if (faults > blemishes(fullWidth.marks, BUILT_WIDTH.wide)) return false;
    // A word that is lost by accident means that the picture has scrolled or been cut.
    const kept = new Set(wordsIn(picture));
    return traits.mayDropWords || wordsIn(fullWidth).every((word) => kept.has(word));
  };
  const at = (width: number): Enlarged => {
    const pictures = positions.map((position) => slide(position, width));
    return fitted(width, pictures, area);
  };

  let best = at(BUILT_WIDTH.wide);
  for (let width = NARROWEST; area.width / width > best.scale; width += STRIDE) {
    // The last steps are the fullest, so they fail soonest.
    if (!positions.toReversed().every((position) => losesNothing(position, width))) continue;
    const candidate = at(width);
    if (candidate.scale >= best.scale) best = candidate;
  }
  return best;
}

/** The layout of a phone, for a figure that is too wide for a slide. */
export function upright({ draw }: ScenePictures, positions: Position[], area: Area): Enlarged {
  const viewport = { width: UPRIGHT_WIDTH, mode: 'narrow', still: true } as const;
  const pictures = positions.map((position) => draw(position, viewport));
  return fitted(UPRIGHT_WIDTH, pictures, area);
}
