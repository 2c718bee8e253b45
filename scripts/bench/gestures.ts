/** What a reader does to a figure, with a real pointer. */
import { setTimeout } from 'node:timers/promises';
import type { Locator } from '@playwright/test';
import { figureOn } from '../../src/audit/visit.ts';
import type { Box } from '../../src/drawing/marks.ts';
import type { SiteFigure } from '../../tests/support/discover.ts';
import type { Meter } from './meter.ts';

/** How long a drag takes from one end of a slider to the other, and how often the pointer moves. */
const [SWEEP, TICK] = [1200, 16];

/** Brings a control on screen and rests the pointer on its middle. */
async function reach(control: Locator): Promise<Box> {
  const box = await control.evaluate((element): Box => {
    element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    return element.getBoundingClientRect().toJSON();
  });
  await control.page().mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await setTimeout(100);
  return box;
}

/** False if there is no such control to press. */
async function press(meter: Meter, controls: Locator): Promise<boolean> {
  const { mouse } = meter.page;
  const control = controls.and(meter.page.locator(':not([aria-disabled="true"])')).first();
  if (!(await control.isVisible())) return false;
  await reach(control);
  await meter.time(async () => {
    await mouse.down();
    await mouse.up();
  });
  return true;
}

/** Takes one step, or makes a playground's hinted move. False once the figure is at its end. */
export async function advance(meter: Meter, { id, stepped }: SiteFigure): Promise<boolean> {
  const figure = figureOn(meter.page, id);
  if (stepped) return press(meter, figure.locator('[data-action="next"]'));
  if ((await figure.getAttribute('data-outcome')) !== 'running') return false;
  await press(meter, figure.locator('[data-action="hint"]'));
  return press(meter, figure.locator('[data-hinted]'));
}

/** Drags a slider from its middle to its start, and then to its end. */
export async function drag(meter: Meter, slider: Locator): Promise<void> {
  const { mouse } = meter.page;
  const { x, y, width, height } = await reach(slider);
  await meter.time(async () => {
    await mouse.down();
    const start = performance.now();
    for (let sweeps = 0; sweeps < 1.5; sweeps = (performance.now() - start) / SWEEP) {
      const moved = mouse.move(x + width * Math.abs(sweeps - 0.5), y + height / 2);
      await Promise.all([moved, setTimeout(TICK)]);
    }
    await mouse.up();
  });
}
