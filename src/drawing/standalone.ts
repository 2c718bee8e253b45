/** A picture as an SVG file. It uses only what slide programs and rasterisers understand. */
import { Html, markup } from './html.ts';
import { PALETTE, type Theme } from './palette.ts';
import type { Picture } from './picture.ts';
import { svgContent } from './svg.ts';

export interface Sheet {
  title: string;
  width: number;
  theme: Theme;
  /** CSS `font-family` values. */
  families: { sans: string; bold: string; mono: string };
  /** The `@font-face` rules that provide them, if the file must carry its fonts. */
  fontCss?: string;
}

export function standaloneSvg({ height, marks }: Picture, sheet: Sheet): string {
  const { title, width, theme, families, fontCss = '' } = sheet;
  const colours = PALETTE[theme];
  const css = [
    fontCss,
    `text{font-family:${families.sans};font-kerning:none;white-space:pre}`,
    `.bold{font-family:${families.bold};font-weight:600}`,
    `.mono{font-family:${families.mono}}`,
    `.halo{paint-order:stroke;stroke:${colours.surface};stroke-width:4px;stroke-linejoin:round}`,
  ].join('');
  const content = svgContent(marks, { hatchId: 'hatch', colour: (name) => colours[name] });
  return markup`<svg xmlns="http://www.w3.org/2000/svg" xml:space="preserve" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img"><title>${title}</title><style>${new Html(css)}</style><rect width="${width}" height="${height}" fill="${colours.surface}"></rect>${content}</svg>`
    .markup;
}
