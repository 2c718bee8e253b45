// `unwound check` foretells an embed's fit from a few sizes in the style sheets. This notices when they drift.
import { PROJECT_ROOT } from '../scripts/site.ts';
import { EMBED, fitsEmbed } from '../src/cli/authoring/embed-fit.ts';
import { isStepped } from '../src/components/registry/scene.ts';
import { compileLesson } from '../src/lesson/compile.ts';
import { filesOnDisk } from '../src/lesson/disk.ts';
import { loadFolder } from '../src/lesson/load.ts';
import { fitFaults, settled } from '../src/audit/fit.ts';
import { expect, test } from './support/test.ts';

const SENTENCE = 'The worker takes the lock, and then it waits for the timer. ';

for (const id of ['chain', 'trigger']) {
  test(`check and the browser agree on the longest caption that fits "${id}"`, async ({ page }) => {
    const folder = await loadFolder(filesOnDisk(PROJECT_ROOT), 'content/cases/rxe-timer-race');
    const scene = compileLesson(folder).scenes[id];
    if (!scene || !isStepped(scene)) throw new Error(`There is no stepped figure "${id}".`);
    let most = 1;
    while (fitsEmbed(scene, { caption: SENTENCE.repeat(most + 1) })) most++;

    await page.setViewportSize(EMBED);
    await page.goto(`./embed/rxe-timer-race/${id}/`);
    const figure = page.locator('[data-figure]');
    // The last picture has the smallest text.
    await settled(figure);
    await figure.getByRole('slider').last().press('End');
    const faultsWith = async (sentences: number): Promise<string[]> => {
      await figure.locator('.caption[data-current]').evaluate((caption, text) => {
        caption.textContent = text;
        dispatchEvent(new Event('resize'));
      }, SENTENCE.repeat(sentences));
      return fitFaults(figure);
    };
    // Two sentences are about a line, which is the margin of error.
    expect(await faultsWith(most - 1)).toEqual([]);
    expect(await faultsWith(most + 2)).toContainEqual(expect.stringMatching(/is only [\d.]+ px/));
  });
}
