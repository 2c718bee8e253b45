import type { Page } from 'playwright-core';
import { axeFaults, axeFaultsInBothThemes } from './axe.ts';
import { faultsIn, layoutFaults } from './layout-faults.ts';
import { measured } from './measure.ts';
import { PHONE } from './screens.ts';
import { figureOn, type PageFigure } from './visit.ts';
import { Walker } from './walker.ts';

/**
 * Everything wrong with a page whose players are awake, in any step of any view and any position of
 * a handle. What `trouble` gains at a step is taken out of it, and told as a fault of that step.
 */
export async function pageFaults(
  page: Page,
  figures: PageFigure[],
  trouble: string[] = [],
): Promise<string[]> {
  const faults = new Set([...(await faultsIn(page.locator('body')))]);
  // What a figure shares with the page is told once, under the figure's name.
  for (const { id } of figures.filter(({ stepped }) => !stepped)) {
    for (const fault of await faultsIn(figureOn(page, id))) {
      faults.delete(fault);
      faults.add(`${id}: ${fault}`);
    }
  }
  const players = figures.filter(({ stepped }) => stepped).map(({ id }) => new Walker(page, id));
  return [
    ...faults,
    ...(await axeFaultsInBothThemes(page)),
    ...(await walkAbreast(page, players, trouble)),
  ];
}

/**
 * A run of axe reads the whole page, however little it is asked about. So all the players walk
 * their first views, then their second, and one run sees each of them at the same end of its view.
 */
async function walkAbreast(page: Page, players: Walker[], trouble: string[]): Promise<string[]> {
  const faults: string[] = [];
  const walkers = await Promise.all(
    players.map(async (player) => ({
      player,
      views: await player.views(),
      height: (await player.figure.boundingBox())?.height ?? 0,
    })),
  );
  for (let turn = 0; ; turn++) {
    const walking = walkers.flatMap(({ views, ...rest }) =>
      views.slice(turn, turn + 1).map((view) => ({ ...rest, view })),
    );
    const ids = walking.map(({ player }) => player.id);
    if (walking.length === 0) break;
    // The first view's start is part of the page as it loads.
    if (turn > 0) {
      for (const { player, view } of walking) {
        await player.rewind(view);
        faults.push(...trouble.splice(0).map((each) => `${player.id}, ${view}, step 1: ${each}`));
      }
      faults.push(...(await axeFaults(page, ...ids)));
    }
    for (const { player, view, height } of walking)
      faults.push(...(await faultsAlong(player, player.walk(view), height, trouble)));
    faults.push(...(await axeFaults(page, ...ids)));
  }
  for (const { player, height } of walkers) {
    if ((await player.handle.count()) === 0) continue;
    await player.root
      .locator('[data-action="fix"]')
      .evaluateAll((all: HTMLElement[]) => all[0]?.click());
    faults.push(...(await faultsAlong(player, player.drag(), height, trouble)));
    faults.push(...(await axeFaultsInBothThemes(page, player.id)));
  }
  return faults;
}

async function faultsAlong(
  player: Walker,
  stops: AsyncIterable<{ label: string }>,
  height: number,
  trouble: string[],
): Promise<string[]> {
  const onPhone = player.root.page().viewportSize()?.width === PHONE.width;
  const stepsByFault = new Map<string, string[]>();
  for await (const { label } of stops) {
    const measurement = await measured(player.figure);
    const faults = [
      ...layoutFaults(measurement),
      ...heightFaults(height, measurement.height),
      ...(onPhone ? phoneFaults(measurement.controlSpan) : []),
      ...trouble.splice(0),
    ];
    for (const fault of faults)
      stepsByFault.set(fault, [...(stepsByFault.get(fault) ?? []), label]);
  }
  return [...stepsByFault].map(
    ([fault, [first, ...later]]) =>
      `${player.id}, ${first}${later.length ? ` (and ${later.length} more)` : ''}: ${fault}`,
  );
}

function heightFaults(first: number, now: number): string[] {
  if (Math.abs(now - first) < 0.5) return [];
  return [`the figure's height changed from ${first.toFixed(1)} to ${now.toFixed(1)} px`];
}

function phoneFaults(span: number): string[] {
  if (span === 0) return ['there is no current caption or no Next button'];
  if (span <= PHONE.height) return [];
  return [`the caption and Next span ${Math.ceil(span)} px of a ${PHONE.height} px screen`];
}
