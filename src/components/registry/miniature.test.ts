import { expect, it } from 'vitest';
import { toyScene } from '../kit/define/test-support.ts';
import { stack, timeline } from './kinds.ts';
import { miniatureOf, renderMiniature } from './miniature.ts';

const calls = toyScene(
  stack({ title: 'Calls', context: 'A thread', frames: {}, unwind: [{ caption: 'All.' }] }),
);
const run = (id, ending, through) => ({
  id,
  label: id,
  ending,
  beats: [{ through, caption: 'Go.' }],
});
const healthy = run('healthy', 'clean', ['reader.read']);
const fatal = run('fatal', 'reported', ['reader.read']);
const replay = (...runs) => toyScene(timeline({ title: 'Runs', runs }));
const drawn = (...scenes) => renderMiniature('toy', miniatureOf(scenes)).markup;

it('draws the run that fails, but not that anything was freed', () => {
  const svg = drawn(calls, replay(healthy, fatal));
  expect(svg).toBe(drawn(replay(fatal)));
  expect(svg).not.toBe(drawn(replay(healthy)));
  expect(svg).not.toMatch(/<text|url\(|NaN/);
});

it('falls back on the shapes of another stepped figure', () => {
  expect(drawn(calls)).toContain('<rect');
  expect(drawn(calls)).not.toMatch(/<text|NaN/);
});

it('draws nothing for a lesson with no stepped figure', () => {
  expect(miniatureOf([])).toBeUndefined();
});
