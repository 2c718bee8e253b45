import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as plainTest } from '@playwright/test';
import sharp from 'sharp';
import { installClock } from '../scripts/clock.ts';
import { encode } from '../scripts/record/encode.ts';
import { film, type Frame } from '../scripts/record/film.ts';
import { readOptions } from '../scripts/record/options.ts';
import { prepare } from '../scripts/record/scenario.ts';
import { PROJECT_ROOT } from '../scripts/site.ts';
import { discoverFigures } from './support/discover.ts';
import { caseSlugs } from './support/downloads.ts';
import { needProgram } from './support/programs.ts';
import { expect, test } from './support/test.ts';

const [slug = ''] = caseSlugs();

function record(args: string[], env: Record<string, string> = {}) {
  return spawnSync(process.execPath, ['scripts/record/main.ts', '--no-build', ...args], {
    cwd: PROJECT_ROOT,
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
}

function emptyFolder(): string {
  const folder = test.info().outputPath('folder');
  mkdirSync(folder, { recursive: true });
  return folder;
}

plainTest('without ffmpeg, recording says how to install it', () => {
  const { status, stderr } = record([slug, 'trigger'], { PATH: emptyFolder() });
  expect(status).toBe(1);
  expect(stderr).toMatch(/needs ffmpeg.*apt install ffmpeg.*brew install ffmpeg/s);
});

plainTest('the format follows the output, and a bad choice is quoted', () => {
  expect(readOptions(['a', 'b', '-o', 'race.GIF']).format).toBe('gif');
  expect(readOptions(['a', 'b', '--view', 'c', '--theme', 'dark']).output).toBe(
    join(PROJECT_ROOT, 'shots', 'a', 'b.c.dark.mp4'),
  );
  expect(() => readOptions(['a', 'b', '-o', 'race.avi'])).toThrow('"race.avi" must end in');
  expect(() => readOptions(['a', 'b', '-o', 'x.gif', '--format', 'mp4'])).toThrow('"x.gif" is not');
  expect(() => readOptions(['a', 'b', '--theme', 'pink'])).toThrow('no theme "pink"');
});

for (const id of ['trigger', 'play']) {
  test(`a film of "${id}" moves between steps, and rests on each caption`, async ({ page }) => {
    const figure = discoverFigures().find((each) => each.path.includes(slug) && each.id === id);
    if (!figure) throw new Error(`"${slug}" has no figure "${id}".`);
    await page.setViewportSize({ width: 1280, height: 400 });
    await installClock(page);
    const scenario = await prepare(page, figure);
    const opening = await scenario.words.allTextContents();
    const frames: Frame[] = [];
    for await (const frame of film({ ...scenario, presses: scenario.presses.slice(0, 1) })) {
      frames.push(frame);
    }
    const rests = frames.filter(({ ticks }) => ticks > 1);
    expect(rests.map(({ step }) => step)).toEqual([1, 2]);
    expect(new Set(frames.map(({ image }) => image.toString('base64'))).size).toBeGreaterThan(4);
    await expect(scenario.figure).toBeInViewport({ ratio: 1 });
    expect(opening).not.toEqual([]);
    await expect(scenario.words).not.toHaveText(opening);
    await expect(scenario.figure.getByRole('button', { name: 'Share' })).toHaveCount(0);
  });
}

test.describe('with ffmpeg', () => {
  needProgram('ffmpeg');

  plainTest('an unknown figure is quoted beside those that can be recorded', () => {
    const { status, stderr } = record([slug, 'quiz', '--format', 'gif']);
    expect(status).toBe(1);
    expect(stderr).toMatch(/no moving figure "quiz"\. Choose from: .*trigger/);
  });

  for (const format of ['mp4', 'gif'] as const) {
    plainTest(`each still keeps its time and colour as ${format}, at an odd size`, async () => {
      const folder = emptyFolder();
      const stills = [
        { file: 'red.png', ticks: 10 },
        { file: 'lime.png', ticks: 1 },
        { file: 'blue.png', ticks: 15 },
      ];
      for (const { file } of stills) {
        const create = {
          width: 33,
          height: 17,
          channels: 3,
          background: file.slice(0, -4),
        } as const;
        writeFileSync(join(folder, file), await sharp({ create }).png().toBuffer());
      }
      const video = await encode(folder, stills, format, () => {});
      const decoding = '-vf fps=25,scale=1:1 -pix_fmt rgb24 -f rawvideo -'.split(' ');
      const { stdout } = spawnSync('ffmpeg', ['-i', video, ...decoding]);
      const seen = [...stdout].map((value, at) => (value > 200 ? 'rgb'[at % 3] : '')).join('');
      expect(seen).toMatch(/^r{10}gb{15,16}$/);
    });
  }
});
