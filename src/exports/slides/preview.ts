/** The picture that a chat or a feed shows for a link to a lesson. */
import { picturesOf } from '../../components/registry/pictures.ts';
import { isStepped, type SteppedScene } from '../../components/registry/scene.ts';
import { Html, markup } from '../../drawing/html.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { standaloneSvg } from '../../drawing/standalone.ts';
import { textWidth, wrap } from '../../drawing/text.ts';
import { sceneOf, type Lesson } from '../../lesson/compile.ts';
import { enlarge } from './enlarge.ts';
import { outlineOf } from './outline.ts';
import { FAMILIES, rasterise } from './raster.ts';
import { runsOf, wordsOf, xmlSafe } from './runs.ts';

export interface PreviewSource {
  title: string;
  /** The lines over and under the title. */
  above: string;
  below: string;
  mdx: string;
  lesson: Lesson;
}

const [WIDTH, HEIGHT, MARGIN] = [1200, 630, 56];
const INNER = WIDTH - 2 * MARGIN;
/** The serif is this much wider than the sans that we can measure. */
const SERIF = 1.16;
const COLOURS = PALETTE.light;

/** Only a figure that comes before the first heading is sure to give nothing away. */
function openingFigure({ mdx, lesson }: PreviewSource): SteppedScene | undefined {
  const first = outlineOf(mdx).find(({ kind }) => kind === 'figure' || kind === 'heading');
  const scene = first?.kind === 'figure' ? sceneOf(lesson, first.id) : undefined;
  return scene && isStepped(scene) ? scene : undefined;
}

function card(scene: SteppedScene, top: number): Html {
  const area = { width: INNER - 8, height: HEIGHT - top - 44 };
  const count = scene.views[0]?.steps.length ?? 1;
  const figure = picturesOf(scene);
  const step = figure.traits.previewStep === 'middle' ? Math.floor((count - 1) / 2) : count - 1;
  const { pictures, width, scale } = enlarge(figure, [{ view: 0, step }], area);
  const drawn = pictures.map((picture) => {
    const x = (WIDTH - width * scale) / 2;
    const y = top + 4 + (area.height - picture.height * scale) / 2;
    const svg = standaloneSvg(picture, { title: '', width, theme: 'light', families: FAMILIES });
    return markup`<g transform="translate(${x},${y}) scale(${scale})">${new Html(svg)}</g>`;
  });
  return markup`<rect x="${MARGIN}" y="${top}" width="${INNER}" height="${area.height + 8}" rx="12" fill="${COLOURS.surface}" stroke="${COLOURS.rule}" stroke-width="2"/>${drawn}`;
}

function previewSvg(source: PreviewSource): string {
  const line = (words: string, y: number, size: number, family: string, fill: string): Html =>
    markup`<text x="${MARGIN}" y="${y}" fill="${fill}" font-size="${size}" style="font-family:${family}">${words}</text>`;
  const maxWidth = INNER / SERIF;
  const natural = textWidth(source.title, { size: 1, bold: true });
  const size = Math.max(36, Math.min(72, Math.floor(maxWidth / natural)));
  const [title = ''] = wrap(source.title, maxWidth, { size, bold: true }, 1);
  const question = wordsOf(runsOf(source.below));
  const length = textWidth(question, { size: 28 });
  // A question that needs two lines is wrapped early, so that the second is not very short.
  const lineWidth = length > maxWidth ? Math.min(maxWidth, length * 0.65) : maxWidth;
  const below = wrap(question, lineWidth, { size: 28 }, 2);
  const scene = openingFigure(source);
  const parts = [
    line(source.above, 62, 26, FAMILIES.bold, COLOURS.focus),
    line(title, 138, size, FAMILIES.serifBold, COLOURS.ink),
    below.map((words, index) => line(words, 190 + index * 37, 28, FAMILIES.serif, COLOURS.muted)),
    scene && card(scene, 182 + below.length * 37),
  ];
  return xmlSafe(
    markup`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}"><rect width="${WIDTH}" height="${HEIGHT}" fill="${COLOURS.paper}"/><g transform="translate(0,${scene ? 0 : 180})">${parts}</g></svg>`
      .markup,
  );
}

export function previewPng(source: PreviewSource, cache: string): Promise<Buffer> {
  return rasterise(previewSvg(source), WIDTH, cache);
}
