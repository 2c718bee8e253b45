// An id that a schema takes must come back whole from wherever it is kept.
import { load } from 'cheerio';
import { expect, test } from 'vitest';
import { toyScene } from '../kit/define/test-support.ts';
import { positionIn, queryFor } from '../kit/player/address.ts';
import { readRecord, writeRecord } from '../kit/progress/record.ts';
import { quiz, suspects, timeline } from './kinds.ts';

const runs = (...ids) =>
  timeline({
    title: 'Toy',
    runs: ids.map((id) => ({ id, label: 'It', ending: 'clean', beats: [{ caption: 'So.' }] })),
  });

test.each(['lateFree', 'late_free', '2', 'a b&c=d;#', '<"é\'>'])(
  'the run "%s" survives a link and the page',
  (id) => {
    const scene = toyScene(runs('first', id));
    const page = load(String(timeline.render('toy', scene)));
    const views = [...page('.caption[data-of]')].map(({ attribs }) => ({
      id: attribs['data-of'],
      length: 1,
    }));
    expect(views[1].id).toBe(id);
    const { search } = new URL(queryFor({ view: 1, step: 0 }, views), 'https://a.test/');
    expect(positionIn(search, views)).toEqual({ view: 1, step: 0 });
  },
);

test('a run cannot have an id that a line could not', () => {
  expect(() => toyScene(runs('a:b'))).toThrow('runs.0.id: an id cannot be empty or hold');
});

const IDS = ['lockBoth', 'lock_both', '_Lock-2'];
const byId = (ids, make) => Object.fromEntries(ids.map((id, index) => [id, make(index)]));
const lineUp = (ids) =>
  suspects({
    question: 'Who?',
    suspects: byId(ids, () => ({ name: 'It.', for: 'So.', against: 'No.', verdict: 'possible' })),
  });
const options = byId(IDS, (index) => ({ text: 'It', why: 'So.', right: index === 0 }));

test.each([
  [suspects, lineUp(IDS), 3],
  [quiz, quiz({ questions: byId(IDS, () => ({ ask: 'Who?', exercise: 'x', options })) }), 9],
])('every answer that a page offers survives the progress record', (kind, figure, count) => {
  const inputs = [...load(String(kind.render('toy', toyScene(figure))))('input')];
  expect(inputs).toHaveLength(count);
  for (const { attribs } of inputs) {
    expect(IDS).toContain(attribs.value);
    const entries = new Map([[`case/${attribs.name}`, attribs.value]]);
    expect(readRecord(writeRecord(entries))).toEqual(entries);
  }
});

test.each(['a b', 'a;b', 'a=b', 'a.b', '2'])('the stored id "%s" is refused', (id) => {
  expect(() => toyScene(lineUp([id, 'b', 'c']))).toThrow(`suspects.${id}: use letters, digits`);
});
