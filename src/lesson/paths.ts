/** The course has a path for each system: its cases in order, each after the primers that it needs. */
import { LessonError } from '../components/kit/define/lesson-error.ts';
import { quoted } from '../components/kit/words/quoted.ts';
import { pagePath, type CourseEntry, type Entry } from './entry.ts';

export interface CoursePath {
  /** Its anchor in the lists, such as `linux`. */
  id: string;
  system: string;
  cases: Entry<'cases'>[];
  /** Its cases and primers. */
  lessons: CourseEntry[];
}

function systemOf({ data: { platform } }: Entry<'cases'>): string {
  return /[\p{L}\d]+/u.exec(platform)?.[0] ?? platform;
}

/** Those that a case lists or, if it has no list, those that its prose links to. */
export function primersFor(
  { data, body, folder }: Entry<'cases'>,
  all: Entry<'primers'>[],
): Entry<'primers'>[] {
  const ids = all.map(({ id }) => id);
  const unknown = data.primers?.find((id) => !ids.includes(id));
  if (unknown)
    throw new LessonError(
      `${folder}/index.mdx`,
      `primers: There is no primer "${unknown}". Use any of ${quoted(ids) || 'none'}.`,
    );
  return all.filter(
    (primer) => data.primers?.includes(primer.id) ?? body.includes(pagePath(primer)),
  );
}

/** `course` is in order. The site's own primer that no case lists is for everyone, and keeps its place in that. */
export function pathsOf(course: CourseEntry[]): CoursePath[] {
  const allCases = course.filter((entry) => entry.collection === 'cases');
  const primers = course.filter((entry) => entry.collection === 'primers');
  const listed = allCases.flatMap(({ data }) => data.primers ?? []);
  const bySystem = Map.groupBy(allCases, (entry) => systemOf(entry).toLowerCase());
  return [...bySystem].map(([id, cases]) => {
    const lessons = course.flatMap((entry): CourseEntry[] => {
      if (entry.collection === 'primers')
        return entry.borrowed || listed.includes(entry.id) ? [] : [entry];
      return cases.includes(entry) ? [...primersFor(entry, primers), entry] : [];
    });
    const [system = id] = cases.map(systemOf);
    return { id, system, cases, lessons: [...new Set(lessons)] };
  });
}

/** What follows a lesson on a path. */
export function lessonsAfter({ lessons }: CoursePath, lesson: CourseEntry): CourseEntry[] {
  return lessons.slice(1 + lessons.findIndex(({ id }) => id === lesson.id));
}
