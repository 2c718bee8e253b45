/** Films on a stopped clock, one frame at a time, so a slow machine makes the same video. */
import { isMoving } from '../moving.ts';
import type { Scenario } from './scenario.ts';

/** GIF counts in hundredths of a second, and this rate divides them evenly. */
export const FRAME_RATE = 25;
/** The figure's width in CSS pixels. */
export const FIGURE_WIDTH = 1160;

const TICK = 1000 / FRAME_RATE;
const LONGEST_MOTION = 30_000;
const LEAST_PAUSE = 1200;
const PAUSE_PER_CHARACTER = 40;

const WITHOUT_CONTROLS = `
position: fixed; inset: 0 auto auto 0; z-index: 100; width: ${FIGURE_WIDTH}px; margin: 0;
border-color: var(--surface); border-radius: 0;
& :is(button:not([data-view][aria-pressed='true']), .extras, .play-controls, .moves, .settings, .workshop, .simplifications) { display: none !important; }
& .switch { background: none; }
& .switch button { border: 0; font-weight: 600; }
& .scrubber { margin-left: 0; }`;

export interface Frame {
  image: Buffer;
  /** How many ticks of the frame rate it stays for. */
  ticks: number;
  /** From 1. */
  step: number;
}

async function setStage({ figure }: Scenario): Promise<void> {
  const page = figure.page();
  const id = JSON.stringify(await figure.getAttribute('data-figure'));
  await page.addStyleTag({ content: `:root [data-figure=${id}] {${WITHOUT_CONTROLS}}` });
  // A screenshot is cut off at the window's edge, without a word.
  const height = Math.ceil((await figure.boundingBox())?.height ?? 0);
  const window = page.viewportSize();
  if (window && height > window.height) await page.setViewportSize({ ...window, height });
  // The figure redraws at its new width on the next frame.
  await page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + LONGEST_MOTION);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
}

export async function* film(scenario: Scenario): AsyncGenerator<Frame> {
  const { figure, words, presses } = scenario;
  const page = figure.page();
  await setStage(scenario);
  const clip = (await figure.boundingBox()) ?? undefined;
  const shoot = (): Promise<Buffer> => page.screenshot({ clip, caret: 'initial' });

  for (const [index, press] of [null, ...presses].entries()) {
    const step = index + 1;
    await press?.dispatchEvent('click');
    for (let elapsed = 0; press; elapsed += TICK) {
      if (elapsed > LONGEST_MOTION) throw new Error(`The move to step ${step} never ends.`);
      // Unlike `runFor`, this draws at the frame's exact time, so motion does not judder.
      await page.clock.fastForward(TICK);
      if (!(await figure.evaluate(isMoving))) break;
      yield { image: await shoot(), ticks: 1, step };
    }
    const { length } = (await words.allTextContents()).join('');
    const pause = LEAST_PAUSE + length * PAUSE_PER_CHARACTER;
    yield { image: await shoot(), ticks: Math.round(pause / TICK), step };
  }
}
