/** Slides that ask the class a question. Nothing on a question's slide gives its answer away. */
import { letter } from '../../components/kit/question/letter.ts';
import { plain } from '../../components/kit/words/inline.ts';
import type { QuizQuestion, QuizScene } from '../../components/quiz/compile.ts';
import {
  isLeading,
  type SuspectsScene,
  type SuspectVerdict,
} from '../../components/suspects/compile.ts';
import type { Box } from '../../drawing/marks.ts';
import type { OpenQuestion } from '../../lesson/teaching-schema.ts';
import { fitListing, fitTable, fitText } from './fit.ts';
import { runsOf, styled, type Paragraph } from './runs.ts';
import { below, BODY, type Slide, type TextShape } from './slide.ts';
import { judgedRow, numbered, tableSlides } from './table-slides.ts';

/** From the weakest to the strongest, which is the order in which they are revealed. */
const VERDICTS: SuspectVerdict[] = ['ruled out', 'possible', 'favoured', 'confirmed'];

function prompt(runs: Paragraph, most = 28): TextShape {
  return fitText([runs], { ...BODY, y: BODY.y + 6, height: most * 3.7 }, most);
}

export function suspectSlides({ title, question, suspects }: SuspectsScene): Slide[] {
  const all = Object.values(suspects).map((suspect, index) => ({ ...suspect, index }));
  const asked = prompt(styled(runsOf(question), { bold: true }));
  const weighed = all.toSorted((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
  const rows = weighed.map((suspect) => {
    const { index, name, verdict, claim } = suspect;
    const reason = runsOf(isLeading(suspect) ? suspect.for : suspect.against, claim);
    return judgedRow(`${letter(index)}  ${verdict}`, name, reason, isLeading(suspect));
  });
  const verdicts = tableSlides('The suspects, weighed', rows, [
    'Go down the rows, and ask someone who chose each for their reason.',
    ...weighed.map((each) =>
      plain(`${letter(each.index)}. For: ${each.for} Against: ${each.against}`),
    ),
  ]);
  const guess: Slide = {
    title: runsOf(title),
    shapes: [
      asked,
      fitTable(
        numbered(
          all.map(({ name }) => name),
          letter,
        ),
        below(asked, 20),
        26,
      ),
    ],
    notes: [
      'Take a show of hands for each letter before you go on.',
      ...all.map(({ index, verdict }) => `${letter(index)}: ${verdict}.`),
    ],
  };
  return [guess, ...verdicts];
}

/** A question and its exercise stand in the same place on its slide and on its answer's. */
function posed({ ask, exercise, options }: QuizQuestion): { shapes: TextShape[]; rest: Box } {
  const asked = prompt(runsOf(ask), exercise ? 20 : 26);
  if (!exercise) return { shapes: [asked], rest: below(asked) };
  const area = below(asked, 8);
  const lines: Paragraph[] = [
    [{ text: 'An exercise, not from a real crash', small: true, colour: 'muted' }],
    ...exercise.split('\n').map((text) => [{ text }]),
  ];
  const exhibit = fitListing(
    lines,
    { ...area, height: area.height - 36 * options.length - 50 },
    20,
  );
  return { shapes: [asked, exhibit], rest: below(exhibit, 8) };
}

function askSlide(question: QuizQuestion, title: Paragraph): Slide {
  const { shapes, rest } = posed(question);
  const { options } = question;
  return {
    title,
    shapes: [
      ...shapes,
      fitTable(
        numbered(
          options.map(({ text }) => text),
          letter,
        ),
        rest,
        24,
      ),
    ],
    notes: [
      'Take a show of hands for each letter.',
      `The answer, on the next slide, is ${letter(options.findIndex(({ right }) => right))}.`,
    ],
  };
}

function answerSlide(question: QuizQuestion, number: number): Slide {
  const { shapes, rest } = posed(question);
  const { options, exercise } = question;
  // Under an exercise there is room for one reason. The notes have them all.
  const rows = options.map(({ text, why, right }, index) =>
    judgedRow(
      `${letter(index)}  ${right ? 'Right' : 'Wrong'}`,
      text,
      right || !exercise ? runsOf(why) : [],
      right,
    ),
  );
  const answer = letter(options.findIndex(({ right }) => right));
  return {
    title: [{ text: `Question ${number}: the answer is ${answer}` }],
    shapes: [...shapes, fitTable(rows, rest, 22)],
    notes: [
      `Point at the shaded row, ${answer}. Then take the wrong answer that had the most hands.`,
      ...options.map(({ why }, index) => `${letter(index)}: ${plain(why)}`),
    ],
  };
}

export function discussionSlides(questions: OpenQuestion[]): Slide[] {
  const answers = questions.map(({ answer }, index) => `${index + 1}. ${plain(answer)}`);
  return tableSlides('To discuss', numbered(questions.map(({ ask }) => ask)), answers);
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
