/** Any picture as an SVG or PNG file, made in the browser. It needs no figure and no server. */
import { part } from '../../components/kit/page/dom.ts';
import type { Theme } from '../../drawing/palette.ts';
import type { SizedPicture } from '../../drawing/picture.ts';
import { standaloneSvg } from '../../drawing/standalone.ts';
import { carriedFonts, PAGE_FAMILIES } from './fonts.ts';

/** Sharp on a projector, whichever layout was drawn. */
const LEAST_PNG_WIDTH = 1920;

function pageTheme(): Theme {
  return getComputedStyle(document.documentElement).colorScheme === 'dark' ? 'dark' : 'light';
}

/** The text of an SVG file with its fonts inside. */
export async function svgFile(
  picture: SizedPicture,
  title: string,
  theme = pageTheme(),
): Promise<string> {
  const fontCss = await carriedFonts(part(document, 'style[data-fonts]').textContent);
  return standaloneSvg(picture, {
    title,
    width: picture.width,
    theme,
    families: PAGE_FAMILIES,
    fontCss,
  });
}

export function svgUrl(svg: string): string {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
}

export async function pngUrl(svg: string): Promise<string> {
  const image = new Image();
  image.src = svgUrl(svg);
  await image.decode();
  const scale = Math.ceil(LEAST_PNG_WIDTH / image.width);
  const canvas = document.createElement('canvas');
  canvas.width = image.width * scale;
  canvas.height = image.height * scale;
  // With alpha, text is smoothed in grey and has no coloured fringes.
  canvas.getContext('2d', { alpha: true })?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png');
}
