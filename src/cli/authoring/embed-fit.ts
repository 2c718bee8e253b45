/** Works out, with no browser, what `features/full-screen/fit.ts` makes of a figure in a small embed. */
import type { Step } from '../../components/kit/player/scene.ts';
import { picturesOf } from '../../components/registry/pictures.ts';
import type { SteppedScene } from '../../components/registry/scene.ts';
import type { Mark } from '../../drawing/marks.ts';
import { PADDING, type Picture } from '../../drawing/picture.ts';
import { bestFit } from '../../features/full-screen/arrangement.ts';
import { captionLines } from './caption-lines.ts';

export const EMBED = { width: 960, height: 540 };
/** What still rounds to 12 px. */
const SMALLEST_TEXT = 11.95;

/** The sizes that `fitted.css` gives a wide figure, as Chromium measures them. */
const PLAIN = { size: 18, line: 21.6, below: 35 };
const WITH_RACE = { size: 16, line: 18.4, below: 102 };
const HEAD = { title: 28, views: 29, controls: 40 };
const RACE_CONTROLS = 32;
const ANSWERS = 42;
/** The smallest text outside the picture: the embed's credit, and a claim. */
const FRAME_TEXT = 13;

function textSizes({ tag, attrs, children = [] }: Mark): number[] {
  return tag === 'text' ? [Number(attrs['font-size'])] : children.flatMap(textSizes);
}

/** How many lines this caption takes in the embed. */
export function linesIn({ race }: SteppedScene, step: Step, width = EMBED.width): number {
  return captionLines(step, (race ? WITH_RACE : PLAIN).size, width - 2 * PADDING.wide);
}

/** Whether the figure's text stays legible, were this its tallest caption. */
export function fitsEmbed(scene: SteppedScene, step: Step): boolean {
  const { views, race } = scene;
  const { line, below } = race ? WITH_RACE : PLAIN;
  const isDragOnly = race && views.length === 1 && views[0]?.steps.length === 1;
  const head = isDragOnly
    ? HEAD.controls - RACE_CONTROLS
    : HEAD[views.length > 1 ? 'views' : 'title'];
  const around = (width: number): number =>
    Math.round(head + linesIn(scene, step, width) * line + (step.answers ? ANSWERS : 0) + below);

  const { draw } = picturesOf(scene);
  const targetHeight = EMBED.height - around(EMBED.width);
  const picture = (width: number, at: number): Picture => {
    const whole = draw({ view: 0, step: at }, { mode: 'wide', width });
    if (whole.height <= targetHeight) return whole;
    return draw({ view: 0, step: at }, { mode: 'slide', width, targetHeight });
  };
  const { scale } = bestFit(EMBED, (arrangement, width) =>
    arrangement === 'wide' ? around(width) + picture(width, 0).height : Infinity,
  );
  if (scale >= 1) return true;
  const sizes = (views[0]?.steps ?? []).flatMap((_, at) =>
    picture(EMBED.width / scale, at).marks.flatMap(textSizes),
  );
  return Math.min(FRAME_TEXT, ...sizes) * scale >= SMALLEST_TEXT;
}
