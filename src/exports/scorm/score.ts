/** An attempt is scored on the first answer to each question. Any later one is practice. */
import type { Entries } from '../../components/kit/progress/record.ts';

export interface KeyedQuestion {
  /** Its name within the lesson, such as `quiz.which-pointer`. */
  id: string;
  /** Where the record keeps the answer that the page shows. */
  key: string;
  options: string[];
  right: string;
}

export interface Answer {
  question: KeyedQuestion;
  option: string;
}

function firstKey({ key }: KeyedQuestion): string {
  return `${key}.first`;
}

/** An answer whose option has since been removed counts as no answer. */
function answersUnder(
  keyOf: (question: KeyedQuestion) => string,
  entries: Entries,
  questions: KeyedQuestion[],
): Answer[] {
  return questions
    .map((question) => ({ question, option: entries.get(keyOf(question)) ?? '' }))
    .filter(({ question, option }) => question.options.includes(option));
}

export function shownAnswers(entries: Entries, questions: KeyedQuestion[]): Answer[] {
  return answersUnder(({ key }) => key, entries, questions);
}

export function firstAnswers(entries: Entries, questions: KeyedQuestion[]): Answer[] {
  return answersUnder(firstKey, entries, questions);
}

export function withFirstAnswers(entries: Entries, first: Answer[]): Entries {
  const kept = first.map(({ question, option }) => [firstKey(question), option] as const);
  return new Map([...entries, ...kept]);
}

/** The percentage right, or null until every question has an answer. */
export function scoreOf(answers: Answer[], questions: KeyedQuestion[]): number | null {
  if (questions.length === 0 || answers.length < questions.length) return null;
  const right = answers.filter(({ question, option }) => option === question.right);
  return Math.round((100 * right.length) / questions.length);
}
