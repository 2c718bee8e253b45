// Whether a figure fits the frame or the window that it has to itself.
import type { Locator } from 'playwright-core';
import { layoutFaults } from './layout-faults.ts';
import { measured } from './measure.ts';

/** Waits until the figure is fitted to its window and drawn in its own fonts. */
export async function settled(figure: Locator): Promise<void> {
  await figure.locator('[data-ready]').waitFor();
  await figure.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** The usual faults of layout, and whatever is outside the window or too small for it. */
export async function fitFaults(figure: Locator, smallestText = 12): Promise<string[]> {
  await settled(figure);
  const measurement = await measured(figure);
  const { width, height, spill } = await figure.evaluate(({ scrollHeight, clientHeight }) => {
    const root = document.documentElement;
    const locked = getComputedStyle(root).overflowY === 'hidden';
    const spill = Math.max(
      scrollHeight - clientHeight,
      locked ? 0 : root.scrollHeight - innerHeight,
    );
    return { width: innerWidth, height: innerHeight, spill };
  });
  const faults = measurement.words.flatMap(({ text, ink, clips }) => {
    const scrolls = clips.some((index) => measurement.clips[index]?.scrolls);
    const outside = ink.left < 0 || ink.top < 0 || ink.right > width || ink.bottom > height;
    return outside && !scrolls ? `"${text}" is outside the frame` : [];
  });
  if (spill > 1) faults.push(`the figure is ${spill} px too tall`);
  return [...new Set([...layoutFaults(measurement, smallestText), ...faults])];
}
