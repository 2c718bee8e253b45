import { z } from 'astro/zod';
import { prose, storedId, words } from '../kit/define/fields.ts';
import { checkLengths, options, scattered, type Option } from '../kit/question/options.ts';

const question = z.strictObject({
  /** The question. */
  ask: prose,
  /** Invented crash text on which to use the lesson's skill. It is labelled as an exercise. */
  exercise: z.string().min(1).optional(),
  options,
});

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words.default('Check yourself'),
  /** Three to five, by a stable id: stored answers are keyed by it. */
  questions: z
    .record(storedId, question)
    .refine(
      (all) => Object.keys(all).length >= 3 && Object.keys(all).length <= 5,
      'ask three to five',
    )
    .refine(
      (all) => Object.values(all).some(({ exercise }) => exercise),
      'give at least one an "exercise"',
    ),
});

export interface QuizQuestion {
  id: string;
  ask: string;
  exercise?: string;
  options: Option[];
}

export interface QuizScene {
  kind: 'quiz';
  title: string;
  questions: QuizQuestion[];
}

export function compile({ title, questions: described }: z.output<typeof schema>): QuizScene {
  const questions = Object.entries(described).map(([id, each]) => ({ id, ...each }));
  checkLengths(questions);
  return { kind: 'quiz', title, questions: scattered(questions) };
}
