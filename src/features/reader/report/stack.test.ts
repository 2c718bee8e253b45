import { describe, expect, it } from 'vitest';
import { toyScene, toyModel } from '../../../components/kit/define/test-support.ts';
import { stack } from '../../../components/stack/index.ts';
import { layout } from '../../../components/stack/layout.ts';
import { BUILT_WIDTH } from '../../../drawing/picture.ts';
import { reportStack } from '../../../lesson/report-stack.ts';
import { readingOf } from '../../../components/kit/reading/reading.ts';
import { stackScene } from './stack.ts';

const TRACE = ` <IRQ>
 ? __die+0x1a/0x60
 ? pour+0x4/0x90
 tick+0x30/0x50
 ? work+0x8/0x80
 asm_common_interrupt+0x26/0x40
RIP: 0010:stir+0x9/0x30
 work+0x20/0x80
`;
const OOPS = `Oops: 0002 [#1] SMP\nRIP: 0010:pour+0x4/0x90\nCall Trace:\n${TRACE}`;

function sceneOf(fields = {}, texts = {}, failsIn = 'pour') {
  const figure = stack({
    title: 'Toy',
    context: 'Runs in a worker',
    frames: {},
    unwind: [{ caption: 'All.' }],
    ...fields,
  });
  const model = toyModel(failsIn, failsIn);
  return toyScene(figure, { texts: { 'crash.txt': OOPS, ...texts }, model });
}

const captionsOf = (scene, view) => scene.views[view].steps.map(({ caption }) => caption);
const namesOf = ({ data }) => data.frames.map(({ name }) => name);
const textsIn = (marks) => marks.flatMap(({ text, children = [] }) => text ?? textsIn(children));
const drawn = ({ data }) =>
  textsIn(layout(data, { view: 0, step: 0 }, { mode: 'wide', width: BUILT_WIDTH.wide }).marks);

const REPLAY = [
  'The oldest frame shown is `work`.',
  '`work` leads to `stir`.',
  'An interrupt stops `stir`. This is not a call: `asm_common_interrupt` runs in answer.',
  '`asm_common_interrupt` leads to `tick`.',
  '`tick` leads to `pour`.',
];

describe('one account of an oops in an interrupt', () => {
  it('is replayed in a lesson', () => expect(captionsOf(sceneOf(), 1)).toEqual(REPLAY));

  it('is replayed by the reader', () => {
    const [part] = readingOf(OOPS).parts;
    const scene = stackScene(part, part.stacks[0]);
    expect(captionsOf(scene, 1)).toEqual(REPLAY.map((start) => expect.stringContaining(start)));
    expect(captionsOf(scene, 0).join(' ')).not.toContain('__die');
  });

  it('is compared with a model only as far as the interrupt', () =>
    expect(reportStack(toyModel('pour', 'pour'), { stack: sceneOf() }).summary.names).toEqual([
      'pour',
      'tick',
      'asm_common_interrupt',
    ]));

  it('is drawn with its boundary, beside rows that the report printed', () => {
    const scene = sceneOf();
    expect(drawn(scene)).toEqual(
      expect.arrayContaining(['What the report printed', 'interrupt: not a call']),
    );
    expect(scene.data.rows).toHaveLength(9);
    for (const { text } of scene.data.rows) expect(OOPS).toContain(text);
  });
});

it('the reader claims no call across a line that it could not read', () => {
  const rows = 'a0001080 b1003011 pot!Boil+0x40\n@@ torn\na00010a0 b1004022 pot!Fill+0x11';
  const [part] = readingOf(`BugCheck D1, {0, 2, 0, 0}\nSTACK_TEXT:\n${rows}`).parts;
  expect(captionsOf(stackScene(part, part.stacks[0]), 1)[1]).toBe(
    'Text between `Fill` and `Boil` was cut or could not be read, so frames may be missing.',
  );
});

describe('a figure written when guesses were frames', () => {
  it('does not pass an edited copy off as the report', () => {
    const copy = { 'stack.txt': `Call Trace:\n pour+0x4/0x90\n${TRACE}` };
    const scene = sceneOf({ file: 'stack.txt', fault: 'pour' }, copy);
    expect(drawn(scene)).toContain('This lesson’s own copy of the trace');
    expect(drawn(scene)).not.toContain('What the report printed');
  });

  it('finds a frame by a number that counts guesses', () => {
    const { data } = sceneOf({ frames: { 'work#2': { job: 'Works.' } } });
    expect(data.frames.at(-1)).toMatchObject({ name: 'work', job: 'Works.', dashed: false });
  });

  it('draws a guess that it names, and leaves it out of the calls', () => {
    const scene = sceneOf({ unwind: [{ to: '__die', caption: 'A leftover.' }] });
    expect(namesOf(scene).slice(0, 3)).toEqual(['pour', '__die', 'tick']);
    expect(captionsOf(scene, 1)).toEqual(REPLAY);
  });

  it('keeps the top row as its fault, where its model fails there', () => {
    const texts = { 'crash.txt': OOPS.replace(/^ \?.*\n/gm, '') };
    const scene = sceneOf({}, texts, 'tick');
    expect(namesOf(scene)[scene.data.fault]).toBe('tick');
  });
});
