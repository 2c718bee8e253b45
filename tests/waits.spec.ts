// A step that asks: the reader picks an arrow's end before it is drawn.
import { discoverFigures } from './support/discover.ts';
import { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

const FIGURES = discoverFigures().filter(({ id }) => id === 'waits');

/** The first step that asks, the index of the column that its arrow ends at, and of one other. */
async function firstQuestion(page, figure) {
  const file = `../content${figure.path}figures/${figure.id}.ts`;
  const { columns, arrows, steps } = (await import(file)).default.description;
  const step = 1 + steps.findIndex(({ ask }) => ask);
  const right = Object.keys(columns).indexOf(arrows[steps[step - 1].ask].to.split('.')[0]);
  const player = await Player.open(page, figure, { view: '', step });
  const answers = player.root.getByRole('group', { name: 'Your answer' }).getByRole('button');
  const arrowCount = () =>
    player.picture.locator('[data-key^="arrow-"][data-key$="-head"]').count();
  return { player, answers, arrowCount, step, right, wrong: right === 0 ? 1 : 0 };
}

for (const figure of FIGURES) {
  test(`${figure.path}: a wrong pick gets a reply, and the right one its arrow`, async ({
    page,
  }) => {
    const { player, answers, arrowCount, step, right, wrong } = await firstQuestion(page, figure);
    const [question, drawn] = [await player.caption.innerText(), await arrowCount()];
    const { height } = await player.figure.boundingBox();

    await answers.nth(wrong).click();
    await expect(player.caption).not.toHaveText(question);
    await expect(player.root.locator('[aria-live]')).toHaveText(await player.caption.innerText());
    expect([(await player.position()).step, await arrowCount()]).toEqual([step, drawn]);
    expect((await player.figure.boundingBox()).height).toBe(height);

    await answers.nth(right).click();
    await expect(player.caption).toContainText(/^Right\. \S/);
    await expect.poll(arrowCount).toBeGreaterThan(drawn);
    await player.button('Previous').click();
    await expect(player.caption).toHaveText(question);
    await expect(player.root.locator('[data-wrong]')).toHaveCount(0);
  });
}

test('a column of the picture can be pressed instead of its button', async ({ page }) => {
  const { player, step, right } = await firstQuestion(page, FIGURES[0]);
  await player.picture.locator(`[data-key="column-${right}"] rect`).first().click({ force: true });
  expect((await player.position()).step).toBe(step + 1);
});

test('the keyboard stays in the figure when its button goes', async ({ page }) => {
  const { player, answers, step, right } = await firstQuestion(page, FIGURES[0]);
  await answers.nth(right).press('Enter');
  expect((await player.position()).step).toBe(step + 1);
  await page.keyboard.press('ArrowLeft');
  expect((await player.position()).step).toBe(step);
});
