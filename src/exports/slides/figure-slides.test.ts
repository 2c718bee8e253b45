import { expect, test } from 'vitest';
import type { Figure } from '../../components/kit/define/kind.ts';
import { toyScene } from '../../components/kit/define/test-support.ts';
import { memory } from '../../components/memory/index.ts';
import type { SteppedScene } from '../../components/registry/scene.ts';
import { layout } from '../../components/stack/layout.ts';
import type { StackData } from '../../components/stack/scene.ts';
import { labelsOf } from '../../drawing/labels.ts';
import { figureSlides } from './figure-slides.ts';
import { SLIDE } from './slide.ts';
import { toyStack } from './test-support.ts';

const sceneFor = (figure: Figure): SteppedScene => toyScene(figure);

const struct = (column: number): Parameters<typeof memory>[0]['objects'][string] => ({
  label: `Struct ${column}`,
  column,
  fields: { a_field_with_a_long_name: { offset: 0, value: '0x12345678' } },
});
const wideMemory = memory({
  title: 'Three structs',
  objects: { a: struct(0), b: struct(1), c: struct(2) },
  steps: [{ caption: 'Look.' }, { caption: 'Look again.' }],
});

test.each([
  ['a stack', toyStack()],
  ['a figure that is wider than a slide', wideMemory],
])('%s is laid out anew, with type of 14 points or more, clear of its caption', (_, figure) => {
  for (const { shapes } of figureSlides(sceneFor(figure), { everyStep: true })) {
    const [caption, picture] = shapes;
    if (!caption || picture?.kind !== 'picture') throw new Error('A step has no picture.');
    const { x, y, width, height } = picture.box;
    const scale = width / Number(/ width="([\d.]+)"/.exec(picture.svg)?.[1]);
    const sizes = [...picture.svg.matchAll(/font-size="(\d+)"/g)].map(([, size]) => Number(size));
    expect(sizes).not.toHaveLength(0);
    expect(Math.min(...sizes) * scale).toBeGreaterThanOrEqual(14);
    expect(x + width).toBeLessThanOrEqual(SLIDE.width);
    expect(y + height).toBeLessThanOrEqual(SLIDE.height);
    expect(y >= caption.box.y + caption.box.height || x >= caption.box.x + caption.box.width).toBe(
      true,
    );
  }
});

test.each([100, 200, 300, 400])(
  'a stack that is given %i px keeps its words inside',
  (targetHeight) => {
    const data = sceneFor(toyStack()).data as StackData;
    const { marks, height } = layout(
      data,
      { view: 0, step: 1 },
      { width: 800, mode: 'slide', targetHeight },
    );
    const labels = labelsOf(marks);
    expect(labels.map(({ text }) => text)).toContain('nt!Start+0x30');
    expect(Math.max(...labels.map((label) => label.y + label.height))).toBeLessThanOrEqual(height);
  },
);
