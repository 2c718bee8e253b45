/** The slides that are only words: the cover, the objectives, the playground, the verdict and the credit. */
import { range } from 'd3-array';
import { CLAIMS } from '../../components/kit/words/claims.ts';
import { plain } from '../../components/kit/words/inline.ts';
import type { PlaygroundScene } from '../../components/playground/compile.ts';
import type { Fix } from '../../components/playground/scene.ts';
import { FINDINGS } from '../../components/prose/titles.ts';
import { authorship, reporter } from '../../lesson/credit.ts';
import type { CaseFacts } from '../../lesson/front-matter.ts';
import { fitTable, fitText } from './fit.ts';
import type { OutlineBlock } from './outline.ts';
import { runsOf, styled, wordsOf, type Paragraph, type TextRun } from './runs.ts';
import { below, BODY, TITLES, type Slide, type TableRow } from './slide.ts';
import { judgedRow, label, numbered, tableSlides } from './table-slides.ts';

export type Facts = Pick<
  CaseFacts,
  'title' | 'question' | 'skill' | 'platform' | 'when' | 'author' | 'modelWritten' | 'report'
>;

const PAGE = { x: 70, y: 100, width: 820, height: 400 };
const TABLE = { ...BODY, y: BODY.y + 10, height: BODY.height - 10 };

function link(text: string, url?: string): TextRun {
  return url ? { text, link: url } : { text };
}

export function coverSlide(
  { title, question, skill, platform, when }: Facts,
  siteTitle: string,
): Slide {
  const { box } = TITLES.cover;
  const facts: Paragraph = [{ text: `${siteTitle} · ${platform} · ${when}`, colour: 'muted' }];
  return {
    layout: 'cover',
    title: [{ text: title }],
    shapes: [
      fitText([facts], { ...box, y: 90, height: 36 }, 20),
      fitText([runsOf(question)], { ...box, y: 270, height: 200 }, 32),
    ],
    notes: ['Read the question out, and leave it open.', `The class learns to ${plain(skill)}.`],
  };
}

export function objectiveSlides(objectives: string[]): Slide[] {
  return tableSlides('Afterwards, you can', numbered(objectives), ['Read these out.']);
}

export function proseSlide(title: string, paragraphs: Paragraph[], note: string): Slide {
  const shapes = [fitText(paragraphs, PAGE, 30)];
  return { title: [{ text: title }], shapes, notes: [note], spare: paragraphs.map(wordsOf) };
}

const ITEMS_PER_SLIDE = 5;

export function listSlides(title: string, lead: Paragraph[], items: Paragraph[]): Slide[] {
  return range(0, items.length, ITEMS_PER_SLIDE).map((start) => {
    const shown = items.slice(start, start + ITEMS_PER_SLIDE);
    return proseSlide(title, start === 0 ? [...lead, ...shown] : shown, 'Take these one by one.');
  });
}

const STANDINGS = { right: 'Right', half: 'Half', wrong: 'Wrong' };

/** The wrong fixes come first, so that the right one is the last word. */
function fixSlides(fixes: Fix[]): Slide[] {
  const rank = ({ standing }: Fix): number => ['wrong', 'half', 'right'].indexOf(standing);
  const rows = fixes
    .toSorted((a, b) => rank(a) - rank(b))
    .map((fix) => {
      const verdict = `${fixes.indexOf(fix) + 1}  ${STANDINGS[fix.standing]}`;
      return judgedRow(verdict, fix.label, runsOf(fix.why), fix.standing === 'right');
    });
  return tableSlides('How each fix fares, in our model', rows, [
    'Point at each row in turn, and ask who voted for it.',
  ]);
}

export function playgroundSlides({ title, data }: PlaygroundScene, address?: string): Slide[] {
  const where = address
    ? [{ text: 'Play it at ' }, link(address, address), { text: '.' }]
    : [{ text: 'Open the lesson at this figure to play it.' }];
  const goal = fitText(
    [
      [...label('Goal: ', 'ink'), ...runsOf(data.goal)],
      styled([...where, { text: ' Then choose a fix.' }], { small: true }),
    ],
    { ...TABLE, height: 150 },
    26,
  );
  const fixes = numbered(
    data.fixes.map((fix) => fix.label),
    (index) => `Fix ${index + 1}`,
  );
  const challenge: Slide = {
    title: runsOf(title),
    shapes: [goal, fitTable(fixes, below(goal, 20), 22)],
    notes: [
      'Switch to the browser, and let the room call out who runs next. Or give each pair a computer.',
      'Then vote on the fixes. The answers come next.',
    ],
  };
  return [challenge, ...fixSlides(data.fixes)];
}

export function verdictSlides(title: string, blocks: OutlineBlock[]): Slide[] {
  const rows = blocks
    .filter((block) => block.kind === 'finding')
    .map(({ is, paragraphs }) => ({ label: label(FINDINGS[is] ?? is), paragraphs }));
  return tableSlides(title, rows, [
    'Go down the rows. Keep what the report shows apart from what we infer.',
  ]);
}

export function creditSlide(facts: Facts, address?: string): Slide {
  const { report } = facts;
  const credit = authorship(facts);
  const rows: TableRow[] = [
    {
      label: label('The report'),
      paragraphs: [[link(`“${report.subject}”`, report.url), { text: `, ${reporter(report)}.` }]],
    },
    {
      label: label('The analysis'),
      paragraphs: [
        ...(credit ? [[{ text: credit }]] : []),
        [{ text: 'The lesson lists its other sources. ' }, link(address ?? '', address)],
      ],
    },
    ...Object.entries(CLAIMS).map(([claim, meaning]) => ({
      label: [{ text: `[${claim}]`, colour: 'muted' } as const],
      paragraphs: [[{ text: meaning }]],
    })),
  ];
  return {
    title: [{ text: 'Sources, and how we know' }],
    shapes: [fitTable(rows, TABLE, 20)],
    notes: [`The crash and its evidence come from the report by ${report.by}. Keep this credit.`],
  };
}
