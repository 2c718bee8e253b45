import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@playwright/test';
import { sum, transpose } from 'd3-array';
import { Playground } from '../../src/audit/playground.ts';
import { visit, wake } from '../../src/audit/visit.ts';
import {
  discoverFigures,
  discoverPages,
  oneOfEachKind,
  type SiteFigure,
} from '../../tests/support/discover.ts';
import { Player } from '../../tests/support/player.ts';
import { onSite, withServer, type Open } from '../served.ts';
import { SITE_DIR } from '../site.ts';
import { advance, drag } from './gestures.ts';
import { Meter, type Timings } from './meter.ts';
import { buildCommit } from './other-commit.ts';
import { note, type Row } from './table.ts';

const SLOW_FRAME = 20;
const SLOW_SHARE = 0.05;
const SLOW_CLICK = 100;
const MOST_TIME = 0.5;

function total(all: Timings[]): Timings {
  return {
    frames: all.flatMap(({ frames }) => frames),
    clicks: all.flatMap(({ clicks }) => clicks),
    moving: sum(all, ({ moving }) => moving),
    busy: sum(all, ({ busy }) => busy),
  };
}

function slowShare({ frames }: Timings): number {
  return frames.filter((time) => time > SLOW_FRAME).length / frames.length;
}

/** Frames that were not counted are taken to have come 60 a second. */
function perFrame({ busy, frames, moving }: Timings): number {
  return busy / (frames.length || (60 * moving) / 1000);
}

function slowestClick({ clicks }: Timings): number {
  return Math.max(16, ...clicks);
}

function describe(timings: Timings): string {
  const slow = `${(100 * slowShare(timings)).toFixed(1)}% of ${timings.frames.length} slow`;
  return `${perFrame(timings).toFixed(1)} ms a frame, ${slow}, slowest click ${slowestClick(timings)} ms`;
}

/** Clicks through a figure on each page. They take turns, so that the host's load falls on all. */
async function stepThrough(
  pages: Page[],
  figure: SiteFigure,
  countsFrames: boolean,
): Promise<Timings[]> {
  const meters: Meter[] = [];
  for (const page of pages) {
    await (figure.stepped ? Player : Playground).open(page, figure);
    meters.push(await Meter.on(page, { countsFrames }));
  }
  const unfinished = new Set(meters);
  while (unfinished.size > 0) {
    for (const meter of unfinished) if (!(await advance(meter, figure))) unfinished.delete(meter);
  }
  return Promise.all(meters.map((meter) => meter.timings()));
}

/** Drags each race on a page, from the last step of its view. */
async function dragRaces(page: Page, path: string): Promise<Timings> {
  await visit(page, path);
  const meter = await Meter.on(page);
  for (const figure of await page.locator('[data-figure]:has([data-race])').all()) {
    const player = new Player(page, (await figure.getAttribute('data-figure')) ?? '');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await wake(player.root);
    await player.rewind((await figure.locator('.race').getAttribute('data-for')) ?? '');
    await player.root.dispatchEvent('keydown', { key: 'End' });
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await drag(meter, figure.locator('[data-race]'));
  }
  return meter.timings();
}

function pathsWithRaces(): string[] {
  const htmlOf = (path: string): string => readFileSync(join(SITE_DIR, path, 'index.html'), 'utf8');
  return discoverPages()
    .filter(({ path, figures }) => figures.length > 0 && /<input[^>]* data-race/.test(htmlOf(path)))
    .map(({ path }) => path);
}

function slowFramesRow(activity: string, timings: Timings): Row {
  if (timings.frames.length === 0) throw new Error(`No figure moved while ${activity}.`);
  return {
    measure: `Frames over ${SLOW_FRAME} ms while ${activity}, at 4x throttle`,
    target: `under ${100 * SLOW_SHARE}%`,
    measured: `${(100 * slowShare(timings)).toFixed(1)}%`,
    holds: slowShare(timings) < SLOW_SHARE,
  };
}

/** Each pair has our timings of a figure, and then the other commit's. */
function comparisonRow(measure: string, commit: string, pairs: Timings[][]): Row {
  const [now = NaN, then = NaN] = transpose(pairs).map((side) => perFrame(total(side)));
  return {
    measure,
    target: `${MOST_TIME}x ${commit}`,
    measured: `${(now / then).toFixed(2)}x: ${now.toFixed(1)} of ${then.toFixed(1)} ms`,
    holds: now / then <= MOST_TIME,
  };
}

/** Another commit's site, being served. */
interface Rival {
  commit: string;
  url: string;
  figures: SiteFigure[];
}

async function measure(open: Open, rival?: Rival): Promise<Row[]> {
  const figures = discoverFigures().filter(
    ({ path, stepped, kind }) => path.startsWith('/cases/') && (stepped || kind === 'playground'),
  );
  const steps: Timings[] = [];
  const counted: Timings[][] = [];
  const uncounted: Timings[][] = [];
  for (const figure of oneOfEachKind(figures)) {
    const isShared = rival?.figures.some((other) => isDeepStrictEqual(other, figure));
    const step = async (countsFrames: boolean): Promise<Timings[]> => {
      await using page = await open();
      await using other = isShared ? await open(rival?.url) : null;
      return await stepThrough(other ? [page, other] : [page], figure, countsFrames);
    };
    const [ours = total([]), theirs] = await step(true);
    steps.push(ours);
    note(`${figure.kind}: ${describe(ours)}`);
    if (!theirs) continue;
    note(`  at ${rival?.commit}: ${describe(theirs)}`);
    counted.push([ours, theirs]);
    uncounted.push(await step(false));
  }
  const drags: Timings[] = [];
  for (const path of pathsWithRaces()) {
    await using page = await open();
    const timings = await dragRaces(page, path);
    drags.push(timings);
    note(`dragging on ${path}: ${describe(timings)}`);
  }
  const click = slowestClick(total([...steps, ...drags]));
  return [
    ...(rival
      ? [
          comparisonRow('Main thread per moving frame, at 4x throttle', rival.commit, counted),
          comparisonRow('The same with no script counting the frames', rival.commit, uncounted),
        ]
      : []),
    slowFramesRow('stepping', total(steps)),
    slowFramesRow('dragging', total(drags)),
    {
      measure: 'Slowest click to next paint, at 4x throttle',
      target: `under ${SLOW_CLICK} ms`,
      measured: `${click} ms`,
      holds: click < SLOW_CLICK,
    },
  ];
}

export function benchMotion(scratch: string, commit?: string): Promise<Row[]> {
  if (commit === undefined) return onSite(measure);
  note(`Building ${commit}`);
  const root = buildCommit(commit, scratch);
  const figures = discoverFigures(root);
  return withServer((url) => onSite((open) => measure(open, { commit, url, figures })), root);
}
