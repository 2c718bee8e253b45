/** The lessons and pages that this site shows. */
import { files, settings } from 'virtual:lessons';
import { entriesIn, type CourseEntry } from '../lesson/entry.ts';
import { pathsOf, type CoursePath } from '../lesson/paths.ts';

/** Cases and primers together, by their `order`. */
export const COURSE: CourseEntry[] = [
  ...entriesIn(files, 'cases'),
  ...entriesIn(files, 'primers'),
].sort((a, b) => a.data.order - b.data.order);
export const CASES = COURSE.filter((entry) => entry.collection === 'cases');
export const PRIMERS = COURSE.filter((entry) => entry.collection === 'primers');
export const PATHS = pathsOf(COURSE);
export const PAGES = entriesIn(files, 'pages');
export const ENTRIES = [...COURSE, ...PAGES];
/** The pages that stand at `/<id>/`: all but the home page. */
export const INNER_PAGES = PAGES.filter(({ id }) => id !== 'home');

/** A course need not have one. */
export const EXAM = PAGES.find(({ id }) => id === 'exam');

/** A case is on one path, and a primer on any number. */
export function pathsWith({ id }: CourseEntry): CoursePath[] {
  return PATHS.filter(({ lessons }) => lessons.some((lesson) => lesson.id === id));
}

// Stored progress and embeds know a lesson by its slug alone.
const twin = CASES.find(({ id }) => PRIMERS.some((primer) => primer.id === id));
if (twin) throw new Error(`A case and a primer are both called "${twin.id}". Rename one folder.`);

// `isDraft` uses a pattern and not a YAML parser, so it can miss an unusual spelling of `draft`.
const missed = !settings.withDrafts && CASES.find(({ data }) => data.draft);
if (missed) {
  throw new Error(
    `${missed.folder}/index.mdx: Put "draft: true" on a line of its own, so that the build can leave this case out.`,
  );
}
