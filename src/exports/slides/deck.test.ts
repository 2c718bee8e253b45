import { strFromU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { dump, marking, quiz, suspects } from '../../lesson/authoring.ts';
import { toyLesson } from '../../lesson/test-support.ts';
import { deckOf, MOST_SLIDES } from './deck.ts';
import { listingRoom } from './fit.ts';
import { slideNumbers } from './numbers.ts';
import { wordsOf } from './runs.ts';
import { BODY } from './slide.ts';
import { FACTS, openDeck, TEACHING, toyStack, type Page } from './test-support.ts';

const titlesOf = (pages: Page[]): string[] => pages.map(({ title }) => title.replace(/ +/g, ' '));

const question = (ask: string): Parameters<typeof quiz>[0]['questions'][string] => ({
  ask,
  exercise: 'eax=00000000',
  options: {
    yes: { text: 'The owner', why: 'It calls free.', right: true },
    no: { text: 'Nobody', why: 'It only reads.' },
    other: { text: 'The debugger', why: 'It only looks.' },
  },
});
const suspect = { for: 'It could.', against: 'Nobody saw it.', claim: 'inferred' } as const;
const lesson = toyLesson({
  stack: toyStack(),
  other: toyStack('Another stack', 'It begins here.'),
  evidence: dump({
    title: 'The dump',
    notes: [{ field: 'b0002020', gloss: 'way back', explanation: 'It returns here.' }],
  }),
  suspects: suspects({
    question: 'Why?',
    suspects: {
      freed: { ...suspect, name: 'It was freed.', verdict: 'favoured' },
      unset: { ...suspect, name: 'It was never set.', verdict: 'ruled out' },
      smashed: { ...suspect, name: 'It was overwritten.', verdict: 'possible' },
    },
  }),
  quiz: quiz({ questions: { a: question('Who?'), b: question('Whose?'), c: question('Whom?') } }),
});
const mdx = `A reader crashes.

## The evidence

Look at the second column.

<Figure id="evidence" />
<Figure id="stack" />
<Figure id="suspects" />

<Reveal>

<Figure id="other" />

</Reveal>

## Verdict

Wait first.

\`\`\`diff
+wait();
 free(buffer);
\`\`\`

<Finding is="known">It was read.</Finding>
<Finding is="command">Type \`kv\`.</Finding>

## Take it with you

**Ask who frees it.**

<Figure id="quiz" />
`;

describe('a whole case', async () => {
  const { pages, parts, xml } = await openDeck({ facts: FACTS, mdx, lesson });

  test('is told in the order of its page, with steps only for its stack', () => {
    expect(titlesOf(pages).slice(0, 12)).toEqual([
      'A toy crash',
      'Afterwards, you can',
      'The dump',
      'The stack 1 of 2',
      'The stack 2 of 2',
      'Make your guess',
      'The suspects, weighed',
      'Another stack',
      'The fix, on our sketch',
      'Verdict',
      'To discuss',
      'Take it with you',
    ]);
    expect(pages.at(-1)?.text).toContain('“It crashed”, a tester');
  });

  test('has each answer on the slide after its question, and not before', () => {
    const asked = pages.filter(({ title }) => title.startsWith('Check yourself'));
    expect(asked).toHaveLength(3);
    for (const page of asked) {
      const answer = pages[pages.indexOf(page) + 1];
      expect(page.text).not.toMatch(/Right|It calls free/);
      expect(answer?.title).toMatch(new RegExp(`is ${/(\w)\nThe owner/.exec(page.text)?.[1]}$`));
      expect(answer?.text).toContain('Right\nThe owner\nIt calls free.');
      expect(answer?.text).toContain('eax=00000000');
    }
  });

  test('gives a step its caption as text, alt text, and notes that say what to point at', () => {
    expect(pages[4]?.text).toContain('Its caller.');
    expect(pages[4]?.picture?.alt).toContain('Row 2, toy!work+0x20');
    expect(pages[4]?.notes).toContain('Point at row 2, work');
  });

  test("has each figure on the slide that the trainer's plan gives", () => {
    const { count, figures } = slideNumbers({ facts: FACTS, mdx, lesson, teaching: TEACHING });
    expect(count).toBe(pages.length);
    expect(Object.fromEntries(figures)).toEqual({
      evidence: '3',
      stack: '4–5',
      suspects: '6–7',
      other: '8',
      quiz: '13–18',
    });
  });

  test('hands the speaker the words that no slide shows', () => {
    expect(pages[2]?.notes).toContain('Look at the second column.');
    expect(pages[2]?.notes).toContain('It returns here.');
    expect(pages[7]?.notes).toContain('It begins here.');
    expect(pages[10]?.notes).toContain('The window is short.');
  });

  test('lists only parts that exist, and keeps the rules that the library breaks', () => {
    for (const { attribs } of xml('[Content_Types].xml')('Override'))
      expect(Object.keys(parts)).toContain(attribs.PartName?.slice(1));
    for (const index of pages.keys()) {
      const $ = xml(`ppt/slides/slide${index + 1}.xml`);
      const ids = $('p\\:cNvPr')
        .toArray()
        .map(({ attribs }) => attribs.id);
      expect(ids).toEqual([...new Set(ids)]);
      expect($('a\\:p > a\\:pPr:not(:first-child)')).toHaveLength(0);
    }
  });
});

test('markup, ampersands and quotes stay text in every part of the file', async () => {
  const title = `<b>R&D</b> "x" 'y' &lt;`;
  const { pages, parts, xml } = await openDeck({
    facts: {
      ...FACTS,
      title: `${title}\u0007`,
      report: { ...FACTS.report, subject: title, by: title, url: 'https://example.org/?a=1&b="2"' },
    },
    mdx: '## \\<b>R&D\\</b>\n\n<Figure id="stack" />',
    lesson: toyLesson({ stack: toyStack('<b>R&D</b>', `\`${title}\``) }),
  });
  expect(pages[0]?.title).toBe(title);
  expect(xml('docProps/core.xml')('dc\\:title').text()).toBe(title);
  expect(xml('ppt/presentation.xml')('p14\\:section').eq(1).attr('name')).toBe('2. <b>R&D</b>');
  expect(pages[2]?.title).toContain('<b>R&D</b>');
  expect(pages[2]?.text).toContain(title);
  expect(pages.at(-1)?.notes).toContain(title);
  expect(xml(`ppt/slides/_rels/slide${pages.length}.xml.rels`)('[TargetMode]').attr('Target')).toBe(
    'https://example.org/?a=1&b="2"',
  );
  for (const [name, bytes] of Object.entries(parts).filter(([part]) => !part.endsWith('.png')))
    expect(strFromU8(bytes), name).not.toMatch(/<b>|&(?!\w+;|#\d+;)|(?![\t\r\n])\p{Cc}/u);
});

test('a case with no text and no figure still gets a deck', async () => {
  const { pages } = await openDeck({ facts: FACTS, mdx: '', lesson: toyLesson({}) });
  expect(titlesOf(pages)).toEqual([
    'A toy crash',
    'Afterwards, you can',
    'To discuss',
    'Sources, and how we know',
  ]);
});

test('a list gets slides of its own, the first with the sentence that leads to it', async () => {
  const items = [...'abcdefg'].map((name) => `- Stage ${name}`).join('\n');
  const { pages } = await openDeck({
    facts: FACTS,
    mdx: `Hello.\n\nIt has stages:\n\n${items}`,
    lesson,
  });
  expect(pages[2]?.text).toContain('It has stages:\nStage a');
  expect(pages[3]?.text).toContain('Stage f\nStage g');
  expect(pages[3]?.text).not.toContain('It has stages');
});

test('a fold is left out', async () => {
  const folded = '<Fold title="More">\n\nAn aside.\n\n<Figure id="stack" />\n\n</Fold>';
  const { pages } = await openDeck({ facts: FACTS, mdx: folded, lesson });
  expect(pages.filter(({ picture }) => picture)).toEqual([]);
  expect(pages.map(({ text, notes }) => text + notes).join()).not.toContain('An aside.');
});

const slidesOf = (mdx: string, source = lesson) =>
  deckOf({ facts: FACTS, mdx, lesson: source, teaching: TEACHING }).flatMap(({ slides }) => slides);

test('a deck that would be too long moves its asides into the notes', () => {
  const sums = Array.from({ length: 50 }, (_, at) => `Why ${at}.\n\nAdd.\n\n~~~\nsum ${at}!\n~~~`);
  const slides = slidesOf(`${sums.join('\n\n')}\n\n<Figure id="quiz" />`);
  expect(slides).toHaveLength(MOST_SLIDES);
  expect(slides.filter(({ figure }) => figure === 'quiz')).toHaveLength(6);
  for (const at of sums.keys())
    expect(JSON.stringify(slides)).toMatch(new RegExp(`(?=.*sum ${at}!)Why ${at}\\.`));
});

test('a long dump takes two slides, keeps its marked rows, and wraps none', () => {
  const path = '[c:\\builds\\trunk\\core\\pot.c @ 12]';
  const lines = Array.from(
    { length: 200 },
    (_, row) => `row${row}: ${'fffff880`04c1a700 '.repeat(9)}pot!tick ${path}`,
  );
  const note = { gloss: 'a row', explanation: 'It matters.' };
  const notes = ['row3:', 'row150:'].map((field) => ({ ...note, field }));
  const texts = { 'crash.txt': lines.join('\n') };
  const listings = slidesOf(
    '<Figure id="evidence" />',
    toyLesson({ evidence: dump({ title: 'The dump', notes }) }, { texts }),
  )
    .flatMap(({ shapes }) => shapes)
    .filter(({ listing }) => listing);
  expect(listings).toHaveLength(2);
  expect(Math.min(...listings.map(({ size }) => size))).toBeGreaterThanOrEqual(13);
  const shown = listings.flatMap(({ paragraphs }) => paragraphs.map(wordsOf));
  for (const row of ['row3', 'row150'])
    expect(shown.find((text) => text.startsWith(`${row}:`))).toMatch(
      /^\w+:( fffff880`04c1a700)* …( fffff880`04c1a700)* pot!tick \[…\\pot\.c @ 12\]$/,
    );
  expect(Math.max(...shown.map(({ length }) => length))).toBeLessThanOrEqual(
    listingRoom(BODY).columns,
  );
});

test('a marking is one slide, whose reasons go to the notes alone if they are long', () => {
  const slidesWith = (why: string) => {
    const matter = { top: { lines: ['read_it'], why } };
    const raw = marking({ title: 'Raw', ask: 'Mark it.', matter });
    return slidesOf('<Figure id="raw" />', toyLesson({ raw })).filter(({ figure }) => figure);
  };
  for (const [why, isShown] of [
    ['It stops.', true],
    ['It stops. '.repeat(900), false],
  ] as const) {
    const [slide, ...others] = slidesWith(why);
    expect(others).toEqual([]);
    expect(JSON.stringify(slide.shapes)).toContain('toy!read_it+0x10');
    expect(JSON.stringify(slide.shapes).includes('It stops.')).toBe(isShown);
    expect(slide.notes.join()).toContain('It stops.');
  }
});

test('text that no slide can hold is refused by its first words', () => {
  expect(() => slidesOf(`## End\n\n${'On and on. '.repeat(900)}`)).toThrow(
    /"On and on\. .*too long for a slide/,
  );
});

test('a table that would be too small to read runs over several slides, whole', () => {
  const objectives = Array.from({ length: 30 }, (_, at) => `do thing ${at}.`);
  const [opening] = deckOf({
    facts: FACTS,
    mdx: '',
    lesson,
    teaching: { objectives, discussion: [] },
  });
  const tables = opening.slides.slice(1).map(({ shapes }) => shapes[0]);
  expect(
    tables.flatMap(({ rows }) => rows.map(({ paragraphs }) => wordsOf(paragraphs[0]))),
  ).toEqual(objectives);
  expect(Math.min(...tables.map(({ size }) => size))).toBeGreaterThanOrEqual(13);
});
