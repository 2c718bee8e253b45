import { describe, expect, test } from 'vitest';
import { blemishes, labelsOf } from '../../drawing/labels.ts';
import { BUILT_WIDTH } from '../../drawing/picture.ts';
import { toyScene } from '../kit/define/test-support.ts';
import { memory } from './index.ts';
import { layout } from './layout.ts';

function pot(...changes) {
  const fields = {
    heat: { offset: 8 },
    fault: { offset: 8, union: true, value: '95' },
    lid: { offset: 16, value: 'shut' },
    spout: {},
    handle: {},
  };
  const steps = changes.map((each) => ({ caption: 'A step.', fields: each }));
  const objects = { pot: { label: 'The pot', column: 0, fields } };
  return toyScene(memory({ title: 'A pot', objects, steps })).data;
}

describe('the fields of a union', () => {
  test('hold one value, whichever name it is given to', () => {
    const { steps } = pot({}, { 'pot.heat': { value: '0' }, 'pot.spout': { value: 'wet' } }, {});
    expect(steps.map(({ objects }) => objects[0].fields.map(({ value }) => value))).toEqual([
      ['95', '95', 'shut', '', ''],
      ['0', '0', 'shut', 'wet', ''],
      ['0', '0', 'shut', 'wet', ''],
    ]);
  });

  test('cannot hold two', () => {
    expect(() => pot({ 'pot.heat': { value: '1' }, 'pot.fault': { value: '2' } })).toThrow(
      'cannot hold "1", "2" at once',
    );
  });

  test.each(['wide', 'narrow'])('show each name, and one offset and value, when %s', (mode) => {
    const viewport = { mode, width: BUILT_WIDTH[mode] };
    const picture = layout(pot({}), { view: 0, step: 0 }, viewport);
    const words = labelsOf(picture.marks).map(({ text }) => text);
    expect(words.slice(1, 6)).toEqual(['+0x08', 'heat', 'fault', '95', '+0x10']);
    expect(blemishes(picture.marks, viewport.width)).toBe(0);
  });
});

test('fields that only share an offset keep their own values', () => {
  const fields = { on: { offset: 4, value: '1' }, hot: { offset: 4, value: '0' } };
  const objects = { pot: { label: 'The pot', column: 0, fields } };
  const { data } = toyScene(memory({ title: 'Bits', objects, steps: [{ caption: 'Two.' }] }));
  expect(data.steps[0].objects[0].fields.map(({ value }) => value)).toEqual(['1', '0']);
});
