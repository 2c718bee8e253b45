import { createHash } from 'node:crypto';
import { standaloneSvg } from '../src/drawing/standalone.ts';

const GAP = 16;
const FAMILIES = {
  sans: '"Source Sans 3",sans-serif',
  bold: '"Source Sans 3",sans-serif',
  mono: '"JetBrains Mono",monospace',
};

function svgOf(picture, width, title) {
  return standaloneSvg(picture, { title, width, theme: 'light', families: FAMILIES });
}

/**
 * One SVG with the middle and last step of each view, an element to a line so that a diff can be
 * read. Every step would make the file four times the size, so the rest are held by a digest.
 */
export function sheetOf(views, width) {
  const marks = [];
  const digests = [];
  let height = 0;
  for (const { id, pictures } of views) {
    const shown = [Math.floor((pictures.length - 1) / 2), pictures.length - 1];
    for (const [step, picture] of pictures.entries()) {
      const key = `${id}-${step + 1}`;
      if (shown.includes(step)) {
        const attrs = { transform: `translate(0,${height})` };
        marks.push({ key, tag: 'g', attrs, children: picture.marks });
        height += picture.height + GAP;
      } else {
        const digest = createHash('sha256').update(svgOf(picture, width, ''));
        digests.push(`\n${key} ${digest.digest('hex').slice(0, 12)}`);
      }
    }
  }
  const svg = svgOf({ height, marks }, width, digests.join(''));
  return `${svg.replace(/<(?!\/)/g, '\n<').trim()}\n`;
}
