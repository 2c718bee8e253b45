import type { QuizQuestion } from '../components/quiz/compile.ts';
import type { Lesson } from './compile.ts';
import type { Entry } from './entry.ts';
import type { Files } from './files.ts';
import { figureIds } from './mdx.ts';

/** What the trainer's pages need to know of a case. */
export interface Case {
  lesson: Lesson;
  question: string;
  skill: string;
  /** The text of its `index.mdx`. */
  body: string;
  /** A text file of its folder, if there is one. */
  read: (file: string) => string | undefined;
}

export function caseOf(
  { texts }: Files,
  { folder, data, body }: Entry<'cases'>,
  lesson: Lesson,
): Case {
  const { question, skill } = data;
  return { lesson, question, skill, body, read: (file) => texts[`${folder}/${file}`] };
}

const TRAINER_PAGES = { teach: 'teach/', worksheet: 'teach/worksheet/', key: 'teach/key/' };

export function trainerPath(slug: string, page: keyof typeof TRAINER_PAGES = 'teach'): string {
  return `/cases/${slug}/${TRAINER_PAGES[page]}`;
}

export function trainerPaths(slug: string): string[] {
  return Object.values(TRAINER_PAGES).map((page) => `/cases/${slug}/${page}`);
}

/** The ids of the figures that the lesson's page shows, in reading order. */
export function figuresShown({ lesson, body }: Case): string[] {
  return figureIds(body).filter((id) => Object.hasOwn(lesson.scenes, id));
}

export function quizOf({ lesson }: Case): QuizQuestion[] {
  return Object.values(lesson.scenes).flatMap((scene) =>
    scene.kind === 'quiz' ? scene.questions : [],
  );
}
