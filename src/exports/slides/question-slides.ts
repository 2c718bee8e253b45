/** Slides that ask the class a question. Nothing on a question's slide gives its answer away. */
import { letter } from '../../components/kit/question/letter.ts';
import { plain } from '../../components/kit/words/inline.ts';
import type { QuizQuestion, QuizScene } from '../../components/quiz/compile.ts';
import {
  isLeading,
  type SuspectsScene,
  type SuspectVerdict,
} from '../../components/suspects/compile.ts';
import type { Colour } from '../../drawing/palette.ts';
import { fitListing, fitTable, fitText } from './fit.ts';
import { runsOf, styled, type Paragraph } from './runs.ts';
import { below, BODY, type Slide, type TableRow, type TextShape } from './slide.ts';

/** From the weakest to the strongest, which is the order in which they are revealed. */
const VERDICTS: SuspectVerdict[] = ['ruled out', 'possible', 'favoured', 'confirmed'];

export function label(text: string, colour: Colour = 'muted'): Paragraph {
  return [{ text, bold: true, colour }];
}

/** An answer or a fix, with its reason. A right one is shaded. */
export function judgedRow(verdict: string, text: string, why: string, right?: boolean): TableRow {
  return {
    label: label(verdict, right ? 'actor2' : 'muted'),
    paragraphs: [styled(runsOf(text), { bold: true }), runsOf(why)],
    fill: right ? 'actor2-wash' : undefined,
  };
}

function choices(texts: string[]): TableRow[] {
  return texts.map((text, index) => ({
    label: label(letter(index), 'focus'),
    paragraphs: [runsOf(text)],
  }));
}

function prompt(runs: Paragraph, most = 28): TextShape {
  return fitText([runs], { ...BODY, y: BODY.y + 6, height: most * 3.7 }, most);
}

export function suspectSlides({ title, question, suspects }: SuspectsScene): Slide[] {
  const all = Object.values(suspects).map((suspect, index) => ({ ...suspect, index }));
  const asked = prompt(styled(runsOf(question), { bold: true }));
  const verdicts = all
    .toSorted((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict))
    .map((suspect): Slide => {
      const leads = isLeading(suspect);
      const name = prompt(styled(runsOf(suspect.name), { bold: true }));
      const row = (heading: string, words: string, decides: boolean): TableRow => ({
        label: label(heading),
        paragraphs: [runsOf(words, decides ? suspect.claim : undefined)],
      });
      const rows: TableRow[] = [
        row('For', suspect.for, leads),
        row('Against', suspect.against, !leads),
        {
          label: label('Verdict'),
          paragraphs: [label(suspect.verdict, leads ? 'actor2' : 'ink')],
          fill: leads ? 'actor2-wash' : 'wash',
        },
      ];
      return {
        title: [{ text: `Suspect ${letter(suspect.index)}: ${suspect.verdict}` }],
        shapes: [name, fitTable(rows, below(name, 20), 24)],
        notes: [
          `Ask someone who chose ${letter(suspect.index)} for their reason.`,
          `Then point at “${leads ? 'For' : 'Against'}”, which carries the most weight here.`,
        ],
      };
    });
  const guess: Slide = {
    title: runsOf(title),
    shapes: [asked, fitTable(choices(all.map(({ name }) => name)), below(asked, 20), 26)],
    notes: [
      'Take a show of hands for each letter before you go on.',
      ...all.map(({ index, verdict }) => `${letter(index)}: ${verdict}.`),
    ],
  };
  return [guess, ...verdicts];
}

function askSlide({ ask, exercise, options }: QuizQuestion, title: Paragraph): Slide {
  const asked = prompt(runsOf(ask), exercise ? 22 : 28);
  const area = below(asked, 10);
  const exhibit = exercise
    ? fitListing(
        [
          [{ text: 'An exercise, not from a real crash', small: true, colour: 'muted' }],
          ...exercise.split('\n').map((text) => [{ text }]),
        ],
        { ...area, height: area.height - 42 * options.length - 10 },
        22,
      )
    : undefined;
  const table = fitTable(choices(options.map(({ text }) => text)), below(exhibit ?? asked, 10), 24);
  return {
    title,
    shapes: exhibit ? [asked, exhibit, table] : [asked, table],
    notes: [
      'Take a show of hands for each letter.',
      `The answer, on the next slide, is ${letter(options.findIndex(({ right }) => right))}.`,
    ],
  };
}

function answerSlide({ ask, options }: QuizQuestion, number: number): Slide {
  const asked = prompt(styled(runsOf(ask), { colour: 'muted' }), 18);
  const rows = options.map(({ text, why, right }, index) =>
    judgedRow(`${letter(index)}  ${right ? 'Right' : 'Wrong'}`, text, why, right),
  );
  const answer = options.findIndex(({ right }) => right);
  return {
    title: [{ text: `Question ${number}: the answer is ${letter(answer)}` }],
    shapes: [asked, fitTable(rows, below(asked), 22)],
    notes: [
      `Point at the shaded row, ${letter(answer)}. ${plain(options[answer]?.why ?? '')}`,
      'Then take the wrong answer that had the most hands.',
    ],
  };
}

export function quizSlides({ title, questions }: QuizScene): Slide[] {
  return questions.flatMap((question, index) => [
    askSlide(question, [
      ...runsOf(title),
      { text: `: question ${index + 1} of ${questions.length}` },
    ]),
    answerSlide(question, index + 1),
  ]);
}
