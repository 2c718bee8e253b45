import { describe, expect, it } from 'vitest';
import { toyModel } from '../components/kit/define/test-support.ts';
import { diagram, dump, memory, stack, timeline } from './authoring.ts';
import { sceneOf } from './compile.ts';
import { toyLesson } from './test-support.ts';

const aStack = (rest = {}) =>
  stack({
    title: 'Stack',
    context: 'A thread',
    frames: {},
    unwind: [{ caption: 'All.' }],
    ...rest,
  });
const aTimeline = (through = ['owner.free']) =>
  timeline({
    title: 'Run',
    runs: [
      { id: 'fatal', label: 'Fatal', ending: 'reported', beats: [{ through, caption: 'Go.' }] },
    ],
  });

describe('a sound lesson', () => {
  it('sizes its frames from the printed addresses', () => {
    const { frames } = toyLesson({ stack: aStack() }).scenes.stack.data;
    expect(frames.map(({ size, savedPointer }) => [size, savedPointer])).toEqual([
      [null, 'a0001040'],
      [0x40, 'a0001050'],
      [0x10, null],
    ]);
  });

  it('plays the run that the explorer finds through the waypoints', () => {
    const [run] = toyLesson({ trigger: aTimeline() }).scenes.trigger.data.runs;
    expect(run.chart.events).toMatchObject([
      { lane: 1, label: 'free' },
      { lane: 0, label: 'read', tone: 'fault' },
    ]);
    expect(run.chart.rows[0].spans.map(({ label }) => label)).toEqual(['live', 'freed']);
  });
});

describe('a broken lesson names the file and the cause', () => {
  it('when a stack has neither parsed nor reconstructed frames', () => {
    const texts = { 'crash.txt': '*** Fatal System Error: 0x0000000a' };
    expect(() => toyLesson({ stack: aStack() }, { texts })).toThrow(
      /^content\/cases\/toy\/figures\/stack.ts: The stack has no frames/,
    );
  });

  it('when two runs share an id', () => {
    const { runs, ...rest } = aTimeline().description;
    const trigger = timeline({ ...rest, runs: [...runs, ...runs] });
    expect(() => toyLesson({ trigger })).toThrow('trigger.ts: Two views have the id "fatal"');
  });

  it.each([
    [{ objects: { 'pot.heat': 'freed' } }, '"pot.heat" is a field'],
    [{ fields: { pot: { value: '1' } } }, '"pot" is an object'],
  ])('when a step of a memory figure mixes up objects and fields: %o', (step, cause) => {
    const objects = { pot: { label: 'Pot', column: 0, fields: { heat: { value: '0' } } } };
    const pot = memory({ title: 'Pot', objects, steps: [{ caption: 'Look.', ...step }] });
    expect(() => toyLesson({ pot })).toThrow(`pot.ts: ${cause}`);
  });

  it('when a note is for a frame that is not there', () => {
    expect(() => toyLesson({ stack: aStack({ frames: { wrok: { job: 'Works.' } } }) })).toThrow(
      'figures/stack.ts: "wrok" is not a frame of this stack. It has "read_it", "work", "Start".',
    );
  });

  it('when the model does not fail where it says', () => {
    expect(() => toyLesson({ trigger: aTimeline() }, { model: toyModel('elsewhere') })).toThrow(
      /trigger.ts: .* "freed in read_it", but the model never does.* "freed in elsewhere"/,
    );
  });

  it('when the model fails somewhere other than the dump did', () => {
    expect(() => toyLesson({ stack: aStack() }, { model: toyModel('work', 'work') })).toThrow(
      'model.ts: The model says that it fails in "work", but the real crash stopped in "read_it".',
    );
  });

  it('when a waypoint cannot be reached', () => {
    expect(() => toyLesson({ trigger: aTimeline(['owner.free', 'owner.free']) })).toThrow(
      'cannot make the move "owner.free" (waypoint 2)',
    );
  });

  it('when a waypoint names no move', () => {
    expect(() => toyLesson({ trigger: aTimeline(['owner.fre']) })).toThrow(
      '"owner.fre", but no run of this set-up makes that move. Its moves are "',
    );
  });

  it('when the crash file holds no crash', () => {
    expect(() => toyLesson({ stack: aStack() }, { texts: { 'crash.txt': 'Hello' } })).toThrow(
      /^content\/cases\/toy\/crash.txt: /,
    );
  });

  it('when a note marks text that the dump does not have', () => {
    const evidence = dump({
      title: 'Dump',
      notes: [{ field: 'deadbeef', gloss: 'x', explanation: 'y' }],
    });
    expect(() => toyLesson({ evidence })).toThrow('evidence.ts: A note marks "deadbeef"');
  });

  it('when an arrow joins a node that is not there', () => {
    const scene = diagram({
      title: 'Scene',
      nodes: { a: { label: 'A', at: [0, 0] } },
      steps: [{ caption: 'Go.', arrows: [{ from: 'a', to: 'b' }] }],
    });
    expect(() => toyLesson({ scene })).toThrow('scene.ts: "b" is not a node');
  });

  it('when a field is misspelt', () => {
    expect(() => toyLesson({ stack: aStack({ titel: 'x' }) })).toThrow(/stack.ts: .*"titel"/);
  });

  it('when the text asks for a figure that is not there', () => {
    expect(() => sceneOf(toyLesson({ stack: aStack() }), 'stak')).toThrow(
      'index.mdx: There is no figure "stak"',
    );
  });
});
