import { themedPaints } from '../../../drawing/attributes.ts';
import { markup, type Html } from '../../../drawing/html.ts';
import {
  BUILT_WIDTH,
  type ScreenMode,
  type Picture,
  type Viewport,
} from '../../../drawing/picture.ts';
import { svgContent } from '../../../drawing/svg.ts';

const MODES: ScreenMode[] = ['wide', 'narrow'];

/** A wide and a narrow SVG, of which CSS shows one. A `Stage` animates them unless `still`. */
export function renderPictures(
  id: string,
  label: string,
  draw: (viewport: Viewport) => Picture,
  still = false,
): Html[] {
  return MODES.map((mode) => {
    const width = BUILT_WIDTH[mode];
    const { height, marks } = draw({ width, mode, still });
    const content = svgContent(marks, themedPaints(`${id}-${mode}-${still ? 'still' : 'live'}`));
    return markup`<svg class="picture ${mode}"${!still && markup` data-live="${mode}"`} width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" aria-label="${label}">${content}</svg>`;
  });
}
