import { z } from 'astro/zod';
import { plainId, prose, words } from '../kit/define/fields.ts';
import { scatter } from '../kit/question/scatter.ts';
import { plain } from '../kit/words/inline.ts';
import { quoted } from '../kit/words/quoted.ts';

const option = z.strictObject({ text: prose, why: prose, right: z.boolean().default(false) });

const question = z.strictObject({
  ask: prose,
  /** Invented crash text on which to use the lesson's skill. It is labelled as an exercise. */
  exercise: z.string().min(1).optional(),
  /** By a stable id. They are shown in an order of the build's choosing. */
  options: z
    .record(plainId, option)
    .refine(
      (all) =>
        Object.keys(all).length >= 3 &&
        Object.values(all).filter(({ right }) => right).length === 1,
      'give at least three, exactly one of them right',
    ),
});

export const schema = z.strictObject({
  title: words.default('Check yourself'),
  /** By a stable id: stored answers are keyed by it. */
  questions: z
    .record(plainId, question)
    .refine(
      (all) => Object.keys(all).length >= 3 && Object.keys(all).length <= 5,
      'ask three to five',
    )
    .refine(
      (all) => Object.values(all).some(({ exercise }) => exercise),
      'give at least one an "exercise"',
    ),
});

type QuizOption = z.output<typeof option> & { id: string };

export interface QuizQuestion {
  id: string;
  ask: string;
  exercise?: string;
  options: QuizOption[];
}

export interface QuizScene {
  kind: 'quiz';
  title: string;
  questions: QuizQuestion[];
}

/** Orders the options so that the right one is never at the same position twice running. */
function scattered(questions: QuizQuestion[]): QuizQuestion[] {
  const isRight = ({ right }: QuizOption): boolean => right;
  let previous: number | undefined;
  return questions.map((each) => {
    const options = scatter(each.options, isRight, each.id, previous);
    previous = options.findIndex(isRight);
    return { ...each, options };
  });
}

/** Refuses a quiz whose right answers are mostly the longest option, or mostly the shortest. */
function checkLengths(questions: QuizQuestion[]): void {
  for (const [extreme, sign] of [
    ['longest', 1],
    ['shortest', -1],
  ] as const) {
    const telling = questions.filter(({ options }) => {
      const lengths = (right: boolean): number[] =>
        options.filter((each) => each.right === right).map(({ text }) => sign * plain(text).length);
      return Math.max(...lengths(true)) > Math.max(...lengths(false));
    });
    if (telling.length > questions.length / 2) {
      throw new Error(
        `The right answer is the ${extreme} in ${quoted(telling.map(({ id }) => id))}, so it can be guessed. Reword some options.`,
      );
    }
  }
}

export function compile({ title, questions: described }: z.output<typeof schema>): QuizScene {
  const questions = Object.entries(described).map(([id, { options, ...rest }]) => ({
    id,
    ...rest,
    options: Object.entries(options).map(([key, each]) => ({ id: key, ...each })),
  }));
  checkLengths(questions);
  return { kind: 'quiz', title, questions: scattered(questions) };
}
