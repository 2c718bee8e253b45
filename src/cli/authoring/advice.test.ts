import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { toyScene } from '../../components/kit/define/test-support.ts';
import { diagram, timeline } from '../../components/registry/kinds.ts';
import { compileLesson } from '../../lesson/compile.ts';
import { filesOnDisk } from '../../lesson/disk.ts';
import { publishedFolders } from '../../lesson/draft.ts';
import { loadFolder } from '../../lesson/load.ts';
import { figureAdvice } from './advice.ts';

function story(ending, beats, hide) {
  const told = beats.map((through) => ({ through, caption: 'So.' }));
  return toyScene(
    timeline({ title: 'Toy', runs: [{ id: 'it', label: 'It', ending, hide, beats: told }] }),
  );
}

test('a move of another actor that comes ahead of a caption is named, but not sent to browsers', () => {
  const scene = story('reported', [[], ['reader.read']]);
  expect(figureAdvice('toy', scene)).toEqual([
    expect.stringMatching(
      /^In run "it", the explorer plays "owner.free" ahead of the caption of beat 2.*"through"/,
    ),
  ]);
  expect(String(timeline.render('toy', scene))).not.toMatch(/slips|trailing/);
});

test('so is one that comes after the last beat', () => {
  expect(figureAdvice('toy', story('clean', [['reader.read']]))).toEqual([
    expect.stringContaining('"owner.free" after the last move that is named'),
  ]);
});

test('naming the move, or hiding it, ends the advice', () => {
  expect(figureAdvice('toy', story('reported', [['owner.free', 'reader.read']]))).toEqual([]);
  expect(figureAdvice('toy', story('reported', [['reader.read']], ['owner.free']))).toEqual([]);
});

function boxes(rows, sentences) {
  const nodes = { a: { label: 'A', at: [0, 0] }, b: { label: 'B', at: [0, rows - 1] } };
  const long = 'The worker takes the lock, and then it waits for the timer. '.repeat(sentences);
  return toyScene(
    diagram({ title: 'Toy', nodes, steps: [{ caption: 'Short.' }, { caption: long }] }),
  );
}

test('a caption is too long only for a picture that leaves it no room', () => {
  expect(figureAdvice('toy', boxes(2, 8))).toEqual([]);
  expect(figureAdvice('toy', boxes(3, 8))).toEqual([
    expect.stringMatching(
      /^The caption of step 2 takes 5 lines in an embed of "toy" at 960 by 540/,
    ),
  ]);
});

test('a picture that no caption would fit is blamed itself', () => {
  expect(figureAdvice('toy', boxes(5, 1))).toEqual([
    expect.stringMatching(/^The picture leaves no room/),
  ]);
});

test('no published figure is said to be too large for an embed', async () => {
  const files = filesOnDisk(fileURLToPath(new URL('../../..', import.meta.url)));
  for (const folder of publishedFolders(files)) {
    const { scenes } = compileLesson(await loadFolder(files, folder));
    const advice = Object.entries(scenes).flatMap(([id, scene]) => figureAdvice(id, scene));
    expect(
      advice.filter((line) => line.includes('embed')),
      folder,
    ).toEqual([]);
  }
});
