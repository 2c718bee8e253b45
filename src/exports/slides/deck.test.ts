import { strFromU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { dump, quiz, suspects } from '../../lesson/authoring.ts';
import { toyLesson } from '../../lesson/test-support.ts';
import { deckOf } from './deck.ts';
import { firstSlides } from './numbers.ts';
import { FACTS, openDeck, toyStack, type Page } from './test-support.ts';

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

  test('is told in the order of its page, with one slide for each step', () => {
    expect(titlesOf(pages).slice(0, 17)).toEqual([
      'A toy crash',
      'The scene',
      'The dump',
      'The dump 1 of 1',
      'The stack Unwind, 1 of 2',
      'The stack Unwind, 2 of 2',
      ...[1, 2, 3].map((step) => `The stack Replay the calls, ${step} of 3`),
      'Make your guess',
      'Suspect A: ruled out',
      'Suspect B: possible',
      'Suspect C: favoured',
      'The fix, on our sketch',
      'Verdict',
      'To settle it',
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
    }
  });

  test('gives a step its caption as text, alt text, and notes that say what to point at', () => {
    expect(pages[5]?.text).toContain('Its caller.');
    expect(pages[5]?.picture?.alt).toContain('Row 2, toy!work+0x20');
    expect(pages[5]?.notes).toContain('Point at row 2, work');
  });

  test("has each figure on the slide that the trainer's plan gives", () => {
    const first = firstSlides({ facts: FACTS, mdx, lesson });
    expect([...first].map(([id, number]) => [id, titlesOf(pages)[number - 1]])).toEqual([
      ['evidence', 'The dump'],
      ['stack', 'The stack Unwind, 1 of 2'],
      ['suspects', 'Make your guess'],
      ['quiz', 'Check yourself: question 1 of 3'],
    ]);
  });

  test('hands the speaker the prose that no slide shows', () => {
    expect(pages[2]?.notes).toContain('Look at the second column.');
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
  expect(pages[1]?.title).toContain('<b>R&D</b>');
  expect(pages[1]?.text).toContain(title);
  expect(pages.at(-1)?.notes).toContain(title);
  expect(xml(`ppt/slides/_rels/slide${pages.length}.xml.rels`)('[TargetMode]').attr('Target')).toBe(
    'https://example.org/?a=1&b="2"',
  );
  for (const [name, bytes] of Object.entries(parts).filter(([part]) => !part.endsWith('.png')))
    expect(strFromU8(bytes), name).not.toMatch(/<b>|&(?!\w+;|#\d+;)|(?![\t\r\n])\p{Cc}/u);
});

test('a case with no text and no figure still gets a cover and a credit', async () => {
  const { pages } = await openDeck({ facts: FACTS, mdx: '', lesson: toyLesson({}) });
  expect(titlesOf(pages)).toEqual(['A toy crash', 'Sources, and how we know']);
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

test('a fold gives up its figure and keeps its words', async () => {
  const folded = '<Fold title="More">\n\nAn aside.\n\n<Figure id="stack" />\n\n</Fold>';
  const { pages } = await openDeck({ facts: FACTS, mdx: folded, lesson });
  expect(pages.filter(({ picture }) => picture)).toHaveLength(5);
  expect(pages.map(({ text, notes }) => text + notes).join()).not.toContain('An aside.');
});

test('a long dump with long lines runs over several slides, whole and in type that reads', () => {
  const lines = Array.from({ length: 60 }, (_, row) =>
    `row${row}: ${'fffff880`04c1a700 '.repeat(12)}`.trim(),
  );
  const evidence = dump({
    title: 'The dump',
    notes: [{ field: 'row59:', gloss: 'the last', explanation: 'It ends here.' }],
  });
  const sections = deckOf({
    facts: FACTS,
    mdx: '<Figure id="evidence" />',
    lesson: toyLesson({ evidence }, { texts: { 'crash.txt': lines.join('\n') } }),
  });
  const listings = sections
    .flatMap(({ slides }) => slides.flatMap(({ shapes }) => shapes))
    .filter((shape) => shape.kind === 'text')
    .filter(({ listing }) => listing);
  const shown = listings.flatMap(({ paragraphs }) =>
    paragraphs.map((runs) => runs.map(({ text }) => text).join('')),
  );
  expect([...new Set(shown)]).toEqual(lines);
  expect(Math.min(...listings.map(({ size }) => size))).toBeGreaterThanOrEqual(15);
});

test('text that no slide can hold is refused by its first words', () => {
  expect(() => deckOf({ facts: FACTS, mdx: 'On and on. '.repeat(900), lesson })).toThrow(
    /"On and on\. .*too long for a slide/,
  );
});
