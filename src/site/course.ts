/** The lessons and pages that this site shows. */
import { files, settings } from 'virtual:lessons';
import { entriesIn, pagePath, type CourseEntry, type Entry } from '../lesson/entry.ts';
import { COLLECTIONS } from '../lesson/files.ts';
import { pathsOf, type CoursePath } from '../lesson/paths.ts';

const ALL = COLLECTIONS.flatMap((parent) => entriesIn(files, parent));

/** Cases and primers together, by their `order`. */
export const COURSE: CourseEntry[] = ALL.filter(
  (entry) => entry.collection === 'cases' || entry.collection === 'primers',
).sort((a, b) => a.data.order - b.data.order);
export const CASES = COURSE.filter((entry) => entry.collection === 'cases');
export const PRIMERS = COURSE.filter((entry) => entry.collection === 'primers');
export const PATHS = pathsOf(COURSE);
export const NOTES = ALL.filter((entry) => entry.collection === 'notes').sort((a, b) =>
  a.data.title.localeCompare(b.data.title, 'en'),
);
export const PAGES = ALL.filter((entry) => entry.collection === 'pages');
export const ENTRIES = [...COURSE, ...NOTES, ...PAGES];
/** The pages that stand at `/<id>/`: all but the home page. */
export const INNER_PAGES = PAGES.filter(({ id }) => id !== 'home');

/** A course need not have any of these. */
export const [HOME, EXAM, TRAINERS, ABOUT] = ['home', 'exam', 'trainers', 'about'].map((name) =>
  PAGES.find(({ id }) => id === name),
);
export const HAS_CLUES = CASES.some(({ data }) => data.clues.length > 0);

/** The case, note or primer that a page belongs to, by its path from the site's root. */
export function lessonAt(path: string): Entry | undefined {
  return [...COURSE, ...NOTES].find((entry) => path.startsWith(pagePath(entry)));
}

/** A case is on one path, and a primer on any number. */
export function pathsWith({ id }: CourseEntry): CoursePath[] {
  return PATHS.filter(({ lessons }) => lessons.some((lesson) => lesson.id === id));
}

// Stored progress and embeds know a lesson by its slug alone.
const twin = [...CASES, ...NOTES].find(({ id }) => PRIMERS.some((primer) => primer.id === id));
if (twin) throw new Error(`A case and a primer are both called "${twin.id}". Rename one folder.`);

// `isDraft` uses a pattern and not a YAML parser, so it can miss an unusual spelling of `draft`.
const missed = !settings.withDrafts && [...CASES, ...NOTES].find(({ data }) => data.draft);
if (missed) {
  throw new Error(
    `${missed.folder}/index.mdx: Put "draft: true" on a line of its own, so that the build can leave this case out.`,
  );
}
