// A step depends on its index alone. Each kind has its own marks and keys, so each is tried.
import { SCREENS } from '../src/audit/screens.ts';
import { visit, wake } from '../src/audit/visit.ts';
import { pagesWithEachKind } from './support/discover.ts';
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

/** A leap of the page's fake clock. */
const LEAP = 600;

async function compareRoutes(player: Player, view: string): Promise<void> {
  const page = player.root.page();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.rewind(view);
  // A player that is still asleep will draw this step over the build's picture, as for a link.
  await player.root.dispatchEvent('keydown', { key: 'End' });
  await wake(player.root);
  const jumpedTo = await player.snapshot();

  const pictures: string[][] = [];
  for await (const { step } of player.walk(view)) pictures[step] = await player.snapshot();
  const drawings = new Set(pictures.slice(1).map(([, ...svg]) => svg.join()));
  expect(drawings.size, 'different pictures among the steps').toBeGreaterThan(1);
  const last = pictures.length - 1;
  const middle = Math.ceil(last / 2);
  expect(jumpedTo, `step ${last}, by a jump`).toEqual(pictures[last]);

  const expectStep = async (step: number, route: string) => {
    await player.settle(step);
    expect(await player.snapshot(), `step ${step}, ${route}`).toEqual(pictures[step]);
  };
  for (let step = last - 1; step >= 1; step--) {
    await player.press('Previous');
    await expectStep(step, 'backwards');
  }
  await player.scrubber.fill(`${middle}`);
  await expectStep(middle, 'by a jump');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const endMotion = async () => {
    while (await player.isMoving()) await page.clock.fastForward(LEAP);
  };
  for (let step = middle; step > 1; step--) await player.press('Previous');
  for (let step = 1; step < last; step++) await player.press('Next');
  await endMotion();
  await expectStep(last, 'by fast clicks forwards');
  for (let step = last; step > middle; step--) await player.press('Previous');
  await endMotion();
  await expectStep(middle, 'by fast clicks backwards');
}

for (const viewport of SCREENS) {
  for (const { path, figures } of pagesWithEachKind(({ stepped }) => stepped)) {
    test.describe(`${path} at ${viewport.width} px`, () => {
      test.use({ viewport });

      test('has the same pictures forwards, backwards, by a jump and in a hurry', async ({
        page,
      }) => {
        await page.clock.install();
        await visit(page, path);
        await page.$$eval('.fold, .reveal', (folds) =>
          folds.forEach((fold) => fold.setAttribute('open', '')),
        );
        for (const { id } of figures) {
          const player = new Player(page, id);
          for (const view of await player.views())
            await test.step(`${id}, ${view}`, () => compareRoutes(player, view));
        }
      });
    });
  }
}
