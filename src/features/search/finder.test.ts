import { describe, expect, test } from 'vitest';
import { createFinder } from './finder.ts';
import { passagesOf } from './index-site.ts';
import { passageLink } from './passage.ts';

const page = (path: string, title: string, body: string) =>
  passagesOf(`<main data-searchable><header><h1>${title}</h1></header>${body}</main>`, path);

const find = createFinder({
  passages: [
    ...page('/primers/stops/', 'Stops', '<p>On Windows it is <code>BAD_POOL_HEADER</code>.</p>'),
    ...page(
      '/cases/kettle/',
      'The kettle',
      `<p>Timers, timers and more timers. The field is at 0x18 from 0x1a2b3c4d.</p>
      <h2 id="clue">The clue</h2><p>It is bugcheck <code>0x19</code>, in <code>__pot_tick</code>.</p>
      <p>A &lt;b&gt;tag&lt;/b&gt; <span class="popup">hidden</span></p>
      <figure data-figure id="quiz"><unwound-questions>secret</unwound-questions></figure>`,
    ),
    ...page(
      '/glossary/',
      'Glossary',
      '<dl class="glossary"><div id="timer"><dt>Timer</dt><dd>A call that is put off, for a window of time.</dd></div></dl>',
    ),
  ],
  stopCodes: [
    { code: 0x18, name: 'REFERENCE_BY_POINTER', meaning: 'a count was wrong' },
    { code: 0x19, name: 'BAD_POOL_HEADER', meaning: 'the pool was damaged' },
  ],
});
const links = (query: string) =>
  find(query).hits.map(({ passage, excerpt }) => passageLink(passage, excerpt().marks));

describe('a stop code', () => {
  test.each([
    '0x19',
    '0x00000019',
    '0x10000019',
    'bad_pool_header',
    'BAD_POOL_HEADER (19)',
    'Bugcheck 19',
    '*** STOP: 0x00000019 (0x00000020, 0x0, 0x0, 0x0)',
    '*** Fatal System Error: 0x00000019',
    'Stop code: BAD POOL HEADER',
  ])('is found as %s, in a case first', (query) => {
    expect(links(query)).toEqual([
      '/cases/kettle/?mark=0x19#clue',
      '/primers/stops/?mark=BAD_POOL_HEADER',
    ]);
  });

  test('is not found in an offset, but has its meaning', () => {
    expect(find('0x18')).toMatchObject({ hits: [], stopCode: { name: 'REFERENCE_BY_POINTER' } });
  });

  test('that nobody knows finds nothing', () => {
    expect(find('0x00000123')).toEqual({ hits: [], stopCode: undefined });
  });
});

test.each([
  'pot_tick',
  'pot_ti',
  'tick',
  '808a3508 f7563c35 kettle!__pot_tick+0x2d2 [c:\\pot.c @ 12]',
  '[  12.500000]  ? __pot_tick.part.3+0x18/0x40 [kettle]',
])('a function is found as %s', (query) => {
  expect(links(query)).toEqual(['/cases/kettle/?mark=__pot_tick#clue']);
});

test('an address is found with or without its 0x', () => {
  for (const query of ['1a2b3c4d', '0x1A2B3C4D'])
    expect(links(query)).toEqual(['/cases/kettle/?mark=0x1a2b3c4d']);
});

test('a definition comes before a page that uses the term more', () => {
  expect(links('timers')[0]).toBe('/glossary/?mark=Timer#timer');
});

test.each(['banana', 'timer banana', 'hidden', 'secret', '???'])('"%s" finds nothing', (query) => {
  expect(links(query)).toEqual([]);
});

test('a title opens its page, and Windows is not a window', () => {
  expect(links('the kettle')[0]).toContain('/cases/kettle/?mark=The+kettle');
  expect(links('Windows')).toEqual(['/primers/stops/?mark=Windows']);
});

test('an excerpt keeps markup as text', () => {
  expect(find('tag').hits[0]?.excerpt().html.markup).toContain(
    '&lt;b&gt;<mark>tag</mark>&lt;/b&gt;',
  );
});
