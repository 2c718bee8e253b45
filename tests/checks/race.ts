// Plays each order that a handle draws on the lesson's own model, and compares the endings.
import { expect, type Page } from '@playwright/test';
import { createMachine, matchesMove } from '../../src/model/index.ts';
import type { SiteFigure } from '../support/discover.ts';
import { Player } from '../support/player.ts';

/** How the model can end after exactly these moves, with any hidden ones between them. */
function outcomesAfter(machine, world, moves: string[], hidden: string[]): string[] {
  const ending = machine.ending(world);
  // A deadlock's waits are drawn after its last move.
  const left = moves.length - (ending?.waits?.length ?? 0);
  if (ending) return left > 0 ? [] : [ending.kind === 'clean' ? 'finished' : 'crashed'];
  return machine.moves(world).flatMap((move) => {
    const isDrawn = move.split(':')[0] === moves[0];
    if (!isDrawn && !hidden.some((each) => matchesMove(each, move))) return [];
    return outcomesAfter(machine, machine.step(world, move), moves.slice(+isDrawn), hidden);
  });
}

export async function checkRace(page: Page, { path, id }: SiteFigure): Promise<void> {
  const folder = `../../content${path === '/' ? '/pages/home/' : path}`;
  const { description } = (await import(`${folder}figures/${id}.ts`)).default;
  const story = description.runs.find((run) => run.id === description.race.run);
  const machine = createMachine((await import(`${folder}model.ts`)).default, story);
  const moveOf = new Map(
    machine.system.threads.flatMap((thread) =>
      thread.lines.map((line) => [`event-${thread.id}-${line.id}`, `${thread.id}.${line.id}`]),
    ),
  );
  const player = new Player(page, id);
  const orders = new Set<string>();
  for await (const { order, label } of player.drag()) {
    const keys = await player.picture
      .locator('[data-key^="event-"]')
      .evaluateAll((events) =>
        events
          .toSorted((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
          .map((event) => event.dataset.key.replace(/-\d+$/, '')),
      );
    const moves = keys.map((key) => moveOf.get(key));
    const outcome = await player.figure.getAttribute('data-outcome');
    const possible = outcomesAfter(machine, machine.start, moves, story.hide ?? []);
    expect.soft(possible, `${id}, ${label}: ${moves.join(', ')}`).toContain(outcome);
    expect.soft(await stripAt(player, order), `${id}, ${label}: the strip`).toBe(outcome);
    orders.add(moves.join());
  }
  expect(orders.size, `${id}: different orders`).toBeGreaterThan(1);
}

/** What the strip says under the middle of a position. */
async function stripAt(player: Player, order: number): Promise<string> {
  return player.handle.evaluate((slider: HTMLInputElement, at) => {
    const { x, width } = slider.getBoundingClientRect();
    const middle = x + (width * (at - 0.5)) / Number(slider.max);
    const stretch = [...slider.parentElement.querySelectorAll('li')].find(
      (each) => each.getBoundingClientRect().right > middle,
    );
    return stretch.matches('.fails') ? 'crashed' : 'finished';
  }, order);
}
