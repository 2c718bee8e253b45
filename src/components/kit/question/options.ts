/** The options of scored questions, and what keeps the right ones from being guessed. */
import { z } from 'astro/zod';
import { prose, storedId } from '../define/fields.ts';
import { plain } from '../words/inline.ts';
import { quoted } from '../words/quoted.ts';
import { scatter } from './scatter.ts';

const option = z.strictObject({
  /** The answer, as the reader sees it. */
  text: prose,
  /** Why it is right or wrong. It shows once the reader has answered. */
  why: prose,
  /** Exactly one option is. */
  right: z.boolean().default(false),
});

/** Three or more, by a stable id. They are shown in an order of the build's choosing. */
export const options = z
  .record(storedId, option)
  .refine(
    (all) =>
      Object.keys(all).length >= 3 && Object.values(all).filter(({ right }) => right).length === 1,
    'give at least three, exactly one of them right',
  )
  .transform((all) => Object.entries(all).map(([id, each]) => ({ id, ...each })));

export type Option = z.output<typeof options>[number];

export interface Question {
  id: string;
  options: Option[];
}

/** Orders the options so that the right one is never at the same position twice running. */
export function scattered<Each extends Question>(questions: Each[]): Each[] {
  const isRight = ({ right }: Option): boolean => right;
  let previous: number | undefined;
  return questions.map((each) => {
    const options = scatter(each.options, isRight, each.id, previous);
    previous = options.findIndex(isRight);
    return { ...each, options };
  });
}

/** Refuses questions whose right answers are mostly the longest option, or mostly the shortest. */
export function checkLengths(questions: Question[]): void {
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
