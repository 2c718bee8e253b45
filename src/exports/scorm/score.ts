/** An attempt is scored on the first answer to each question. Any later one is practice. */
import type { Entries } from '../../components/kit/progress/record.ts';

/** The figures whose questions count. */
export const SCORED = ':is([data-kind="quiz"], [data-kind="exam"])';

export interface KeyedQuestion {
  /** Its name within the lesson, such as `quiz.which-pointer`. */
  id: string;
  /** Where the record keeps the answer that the page shows. */
  key: string;
  options: string[];
  /** Any one of these earns the mark. */
  right: string[];
  /** The number of each option, if they are the lines of a listing. */
  lines?: string[];
}

export interface Answer {
  question: KeyedQuestion;
  option: string;
}

/** The record keeps two answers to a question: the one that the page shows, and the first. */
type Which = 'shown' | 'first';

function keyOf({ key }: KeyedQuestion, which: Which): string {
  return which === 'first' ? `${key}.first` : key;
}

/** An answer whose option has since been removed counts as no answer. */
export function answersIn(entries: Entries, questions: KeyedQuestion[], which: Which): Answer[] {
  return questions
    .map((question) => ({ question, option: entries.get(keyOf(question, which)) ?? '' }))
    .filter(({ question, option }) => question.options.includes(option));
}

export function withFirstAnswers(entries: Entries, first: Answer[]): Entries {
  const kept = first.map(({ question, option }) => [keyOf(question, 'first'), option] as const);
  return new Map([...entries, ...kept]);
}

export function isRight({ question, option }: Answer): boolean {
  return question.right.includes(option);
}

/** The percentage right, or null until every question has an answer. */
export function scoreOf(answers: Answer[], questions: KeyedQuestion[]): number | null {
  if (questions.length === 0 || answers.length < questions.length) return null;
  return Math.round((100 * answers.filter(isRight).length) / questions.length);
}
