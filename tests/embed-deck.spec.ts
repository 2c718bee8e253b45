import type { FrameLocator, Page } from '@playwright/test';
import { settled } from '../src/audit/fit.ts';
import { embedOfKind, test } from './support/embeds.ts';
import { expect } from './support/test.ts';

function deck(frame: string): string {
  return `<link rel="stylesheet" href="reveal.css">
<div class="reveal"><div class="slides">
<section id="before">Before</section><section id="figure">${frame}</section><section id="after">After</section>
</div></div>
<script src="reveal.js"></script><script>Reveal.initialize({ transition: 'none' })</script>`;
}

async function expectSlide(page: Page, id: string): Promise<void> {
  await expect(page.locator('.ready section.present')).toHaveId(id);
}

async function arrive(page: Page, frame: FrameLocator): Promise<void> {
  await expectSlide(page, 'before');
  await page.keyboard.press('PageDown');
  await expectSlide(page, 'figure');
  const figure = frame.locator('[data-figure]');
  await settled(figure);
  await expect.poll(() => figure.evaluate(() => document.hasFocus())).toBe(true);
}

/** Early on a slide, the deck takes the focus from a frame, which takes it back. */
async function press(page: Page, key: string): Promise<void> {
  await expect(page.locator('iframe')).toBeFocused();
  await page.keyboard.press(key);
}

const FRAMES = { lazy: 'data-src', sandboxed: 'sandbox="allow-scripts" src' };

for (const [name, attributes] of Object.entries(FRAMES)) {
  test(`a clicker goes through a ${name} frame's steps and on through reveal.js`, async ({
    page,
    host,
  }) => {
    const frame = await host.open(deck(host.frame(embedOfKind('diagram'), attributes)));
    await arrive(page, frame);
    const count = Number(await frame.getByRole('slider').getAttribute('max'));
    expect(count, 'steps').toBeGreaterThan(1);
    for (let step = 2; step <= count; step++) {
      await press(page, 'PageDown');
      await expect(frame.locator('.count')).toHaveText(`Step ${step} of ${count}`);
    }
    await expectSlide(page, 'figure');
    await press(page, 'PageDown');
    await expectSlide(page, 'after');
    await expect(page.locator('iframe')).not.toBeFocused();
    await page.keyboard.press('Home');
    await expectSlide(page, 'before');
  });
}

test('a clicker plays a playground to its crash, and then leaves the slide', async ({
  page,
  host,
}) => {
  const frame = await host.open(deck(host.frame(embedOfKind('playground'))));
  await arrive(page, frame);
  await press(page, 'PageUp');
  await expectSlide(page, 'before');
  await expect(page.locator('iframe')).not.toBeFocused();
  await arrive(page, frame);
  const onSlide = page.locator('#figure.present');
  for (let presses = 0; presses < 200 && (await onSlide.count()); presses++)
    await page.keyboard.press('PageDown');
  await expectSlide(page, 'after');
  await expect(frame.locator('[data-figure]')).toHaveAttribute('data-outcome', 'crashed');
});
