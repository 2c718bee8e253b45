/** A stepped figure's first view: a slide for each step, or one for its last. */
import { CLAIMS } from '../../components/kit/words/claims.ts';
import { plain } from '../../components/kit/words/inline.ts';
import { picturesOf, type ScenePictures } from '../../components/registry/pictures.ts';
import type { SteppedScene } from '../../components/registry/scene.ts';
import type { Box } from '../../drawing/marks.ts';
import type { Position } from '../../drawing/picture.ts';
import { standaloneSvg } from '../../drawing/standalone.ts';
import { enlarge, upright, type Enlarged } from './enlarge.ts';
import { fitAlike } from './fit.ts';
import { FAMILIES } from './raster.ts';
import { runsOf, wordsOf, xmlSafe, type Paragraph } from './runs.ts';
import { BODY, MARGIN, SLIDE, TOP, type Slide, type TextShape } from './slide.ts';

interface CaptionLayout {
  captions: TextShape[];
  area: Box;
}

/** A picture has margins of its own, so it may run to the slide's edges. */
const FOOT = SLIDE.height - 4;
const COLUMN = 270;

/** A lesson's opening paragraph may stand in for a caption, and is longer than any. */
const LONGEST_CAPTION = 260;

function above(texts: Paragraph[]): CaptionLayout {
  const isLong = texts.some((runs) => wordsOf(runs).length > LONGEST_CAPTION);
  const captions = fitAlike(texts, { ...BODY, height: isLong ? 140 : 76 }, isLong ? 20 : 24);
  const y = TOP + (captions[0]?.box.height ?? 0) + 2;
  return { captions, area: { x: 6, y, width: SLIDE.width - 12, height: FOOT - y } };
}

function beside(texts: Paragraph[]): CaptionLayout {
  const captions = fitAlike(texts, { ...BODY, y: TOP + 30, width: COLUMN, height: 420 }, 24);
  const x = MARGIN + COLUMN;
  return { captions, area: { x, y: TOP - 6, width: SLIDE.width - x, height: FOOT - TOP + 6 } };
}

/** The phone's layout has smaller type, so it is used only if its scale is this much larger. */
const UPRIGHT_GAIN = 1.25;

/** The captions go wherever they leave the picture largest. */
function arrange(
  figure: ScenePictures,
  positions: Position[],
  texts: Paragraph[],
): CaptionLayout & Enlarged {
  const side = beside(texts);
  const wide = [above(texts), side]
    .map((each) => ({ ...each, ...enlarge(figure, positions, each.area) }))
    .reduce((best, each) => (each.scale > best.scale ? each : best));
  if (wide.scale >= 1 || !figure.traits.mayStandUpright) return wide;
  const tall = { ...side, ...upright(figure, positions, side.area) };
  return tall.scale >= UPRIGHT_GAIN * wide.scale ? tall : wide;
}

export interface Telling {
  everyStep: boolean;
  /** What to show over the picture, in place of the step's caption. */
  lead?: Paragraph;
}

export function figureSlides(scene: SteppedScene, { everyStep, lead }: Telling): Slide[] {
  const figure = picturesOf(scene);
  const all = (scene.views[0]?.steps ?? []).map((each, step) => ({ ...each, view: 0, step }));
  const steps = everyStep ? all : all.slice(-1);
  const texts = steps.map(({ caption, claim }) => lead ?? runsOf(caption, claim));
  const story = everyStep
    ? []
    : ['The picture is the last of these steps:', ...all.map(({ caption }) => plain(caption))];
  const { captions, area, pictures, width, scale } = arrange(figure, steps, texts);

  return steps.map((position, index): Slide => {
    const [picture, caption] = [pictures[index], captions[index]];
    if (!picture || !caption) throw new Error(`"${scene.title}" has no step ${index + 1}.`);
    const { step, claim } = position;
    const counter = everyStep ? `   ${step + 1} of ${all.length}` : '';
    const { shows, points } = figure.narrate(position);
    const cues = points.length > 0 ? points : ['Nothing moves here. Stay on the picture.'];
    const size = { width: width * scale, height: picture.height * scale };
    const box = {
      ...size,
      x: area.x + (area.width - size.width) / 2,
      y: area.y + (area.height - size.height) * 0.4,
    };
    const sheet = { title: plain(scene.title), width, theme: 'light', families: FAMILIES } as const;
    return {
      title: [...runsOf(scene.title), { text: counter, small: true, colour: 'muted' }],
      shapes: [
        caption,
        { kind: 'picture', box, svg: xmlSafe(standaloneSvg(picture, sheet)), alt: shows },
      ],
      notes: [...story, ...cues, ...(claim ? [`How we know: ${CLAIMS[claim]}`] : [])],
    };
  });
}
