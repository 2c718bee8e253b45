import { mkdtempDisposableSync } from 'node:fs';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { chromium } from '@playwright/test';
import { discoverPages, type SiteFigure } from '../../tests/support/discover.ts';
import { launchOptions } from '../browser.ts';
import { installClock } from '../clock.ts';
import { withServer } from '../served.ts';
import { buildSite } from '../site.ts';
import { runTask } from '../task.ts';
import { encode, requireFfmpeg, secondsOf, type Still } from './encode.ts';
import { FIGURE_WIDTH, film } from './film.ts';
import { choose, readOptions, USAGE, type Options } from './options.ts';
import { canBeRecorded, prepare } from './scenario.ts';

const LESSON = /^\/(cases|primers)\/[^/]+\/$/;
const VIDEO_WIDTH = { mp4: 1920, gif: FIGURE_WIDTH };
const VIEWPORT = { width: 1280, height: 1000 };

let lastReport = '';

/** Progress goes to standard error, and the file's name to standard output. */
function report(words: string): void {
  if (words !== lastReport) console.error(words);
  lastReport = words;
}

function chooseFigure({ slug, figure }: Options): SiteFigure {
  const lessons = discoverPages().filter(
    ({ path, figures }) => LESSON.test(path) && figures.some(canBeRecorded),
  );
  const { figures } = choose('lesson', slug, lessons, ({ path }) => basename(path));
  return choose('moving figure', figure, figures.filter(canBeRecorded), ({ id }) => id);
}

async function filmInto(folder: string, figure: SiteFigure, options: Options): Promise<Still[]> {
  await using browser = await chromium.launch(launchOptions());
  return await withServer(async (baseURL) => {
    const page = await browser.newPage({
      baseURL,
      viewport: VIEWPORT,
      deviceScaleFactor: VIDEO_WIDTH[options.format] / FIGURE_WIDTH,
      colorScheme: options.theme,
      reducedMotion: 'reduce',
    });
    page.on('pageerror', (error) => console.error(`${figure.path}: ${error.message}`));
    await installClock(page);
    const scenario = await prepare(page, figure, options.view);
    await mkdir(dirname(options.output), { recursive: true });
    const stills: Still[] = [];
    for await (const { image, ticks, step } of film(scenario)) {
      report(`Filming step ${step} of ${scenario.presses.length + 1}`);
      const file = `${stills.length}.png`;
      await writeFile(join(folder, file), image);
      stills.push({ file, ticks });
    }
    return stills;
  });
}

async function record(options: Options): Promise<void> {
  requireFfmpeg(options.format);
  if (options.build) {
    report('Building the site (--no-build skips this)');
    buildSite();
  }
  const figure = chooseFigure(options);
  const folder = mkdtempDisposableSync(join(tmpdir(), 'unwound-record-'));
  process.once('exit', folder.remove);
  const stills = await filmInto(folder.path, figure, options);
  // Playwright has stopped listening, and by default Ctrl+C would leave the stills behind.
  process.once('SIGINT', () => process.exit(130));
  const length = secondsOf(stills);
  const showShare = (done: number): void =>
    report(`Encoding ${Math.round(length)} s of video: ${Math.floor((done / length) * 5) * 20}%`);
  showShare(0);
  await copyFile(await encode(folder.path, stills, options.format, showShare), options.output);
  showShare(length);
  console.log(options.output);
}

await runTask((args) => {
  const options = readOptions(args);
  return options.help ? console.log(USAGE) : record(options);
});
