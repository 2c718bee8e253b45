import { describe, expect, it } from 'vitest';
import { BUILT_WIDTH } from '../../drawing/picture.ts';
import { toyScene, toyModel } from '../kit/define/test-support.ts';
import { stack } from './index.ts';
import { layout } from './layout.ts';

const word = (low) => `fffff800\`${low.padStart(8, '0')}`;
const ARGS = ['a1', 'a2', 'a3', 'a4'].map(word);
const row = (address, site) =>
  `${word(address)} ${word('b000')} : ${ARGS.join(' ')} : toy!${site}+0x10`;
const CRASH = [
  'STACK_TEXT:',
  row('1000', 'read_the_whole_list'),
  row('1030', 'work'),
  row('1090', 'loop'),
  row('10c0', 'start'),
].join('\n');

const description = {
  title: 'Toy',
  context: 'Runs in a worker',
  frames: {},
  unwind: [{ to: 'read_the_whole_list', caption: 'Start here.' }],
};
const materials = {
  texts: { 'crash.txt': CRASH },
  model: toyModel('read_the_whole_list', 'read_the_whole_list'),
};
const { data } = toyScene(stack(description), materials);

const FIRST = { view: 0, step: 0 };
const viewportOf = (mode) => ({ mode, width: BUILT_WIDTH[mode] });

function partsOf(key, mode = 'wide') {
  const { marks } = layout(data, FIRST, viewportOf(mode));
  return marks.find((mark) => mark.key === key).children;
}
const wordsOf = (key, mode) => partsOf(key, mode).flatMap(({ text }) => text ?? []);

describe('an x64 stack', () => {
  it('shows all four words of the row in focus', () =>
    expect(wordsOf('row-0')).toEqual(expect.arrayContaining(ARGS)));

  it.each(['wide', 'narrow'])('gives the size of the faulting frame on a %s screen', (mode) =>
    expect(wordsOf('frame-0', mode)).toContainEqual(expect.stringMatching(/^fault.*0x30/)),
  );

  it("never says that a hang faulted, however little room there is for the author's label", () => {
    const hang = stack({
      ...description,
      faultLabel: 'waits here for a lock that is never released',
      faultWord: 'waits',
    });
    const { marks } = layout(toyScene(hang, materials).data, FIRST, viewportOf('narrow'));
    const { children } = marks.find(({ key }) => key === 'frame-0');
    expect(children.find(({ key }) => key === 'note').text).toMatch(/^waits/);
  });

  it('draws a slab for each frame still to unwind', () =>
    expect(partsOf('older').filter(({ tag }) => tag === 'rect')).toHaveLength(3));
});
