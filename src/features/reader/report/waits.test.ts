import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hangOf } from '../../../crash/index.ts';
import { groupsOf, openingOf } from './groups.ts';
import { readingOf } from '../../../components/kit/reading/reading.ts';
import { renderReport } from './render.ts';
import { waitsScenes } from './waits.ts';

const fixture = (name) =>
  readFileSync(new URL(`../../../crash/fixtures/${name}.txt`, import.meta.url), 'utf8');

function scenesOf(text) {
  const [{ crash }] = readingOf(text).parts;
  return waitsScenes(crash, hangOf(crash));
}

const task = (pid, place, owner) => `INFO: task tea:${pid} blocked for more than 120 seconds.
Call Trace:
 __schedule+0x8/0x40
 ${place}+0x8/0x40
${owner ? `INFO: task tea:${pid} is blocked on a mutex likely owned by task tea:${owner}.\n` : ''}`;
const tasks = (count, make) => Array.from({ length: count }, (_, at) => make(at + 1)).join('');

test('each bystander stands beside the thread that it waits for', () => {
  const [{ data }] = scenesOf(fixture('windows/locks'));
  expect(data.arrows.map(({ from, to }) => Math.abs(from - to))).toEqual([1, 1, 1, 1]);
  expect([data.circles.flat().sort(), data.bystanders.sort()]).toEqual([
    [1, 2],
    [0, 3],
  ]);
});

test('tasks with the same calls share a column, and further columns go in further figures', () => {
  const scenes = scenesOf(tasks(20, (pid) => task(pid, pid <= 6 ? 'urn_fill' : `urn_${pid}`)));
  expect(scenes.map(({ data }) => data.columns.length)).toEqual([4, 4, 4]);
  expect(scenes[0].data.columns[0].name).toBe('6 tasks');
  expect(scenes[2].views[0].steps[0].caption).toContain('Not drawn: 3 more');
});

test('a circle that is too long to draw is not marked as whole', () => {
  const [{ data, views }] = scenesOf(tasks(6, (pid) => task(pid, 'urn_fill', (pid % 6) + 1)));
  expect(data.circles).toEqual([]);
  expect(data.arrows.map(({ inferred }) => inferred)).toEqual([true, true, true]);
  expect(views[0].steps[0].caption).toMatch(/a circle of 6.*Not drawn: 2 more/);
});

test('waiting stacks that were pasted with no heading are one hang', () => {
  const pasted = (place) => `Call Trace:\n __schedule+0x8/0x40\n ${place}+0x8/0x40\n`;
  expect(scenesOf(pasted('urn_fill') + pasted('urn_pour'))[0].data.columns).toHaveLength(2);
});

test('a log opens on its hang, and no part of that suggests the lesson on oopses', () => {
  const readings = [readingOf(fixture('linux/hung-tasks'))];
  const groups = groupsOf(readings);
  const lessons = [
    { title: 'Oopses', href: '/oops/', teaches: ['guessed-frames', 'call-site'] },
    { title: 'Hangs', href: '/hang/', teaches: ['hung-task'] },
  ];
  const pages = groups.map((_, crash) =>
    renderReport(readings, groups, { crash, repeat: 0, stack: 0 }, lessons),
  );
  expect(pages.map(({ title }) => title)).toEqual([
    '2 hung tasks',
    'The watchdog’s own stack',
    'Panic',
  ]);
  expect(pages[openingOf(groups)].markup).toContain('/hang/');
  expect(pages.filter(({ markup }) => markup.includes('/oops/'))).toEqual([]);
});
