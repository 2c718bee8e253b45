/** The lessons and pages that this site shows. */
import { files, settings } from 'virtual:lessons';
import { entriesIn, type CourseEntry } from '../lesson/entry.ts';

/** Cases and primers together, in the suggested order. */
export const COURSE: CourseEntry[] = [
  ...entriesIn(files, 'cases'),
  ...entriesIn(files, 'primers'),
].sort((a, b) => a.data.order - b.data.order);
export const CASES = COURSE.filter((entry) => entry.collection === 'cases');
export const PRIMERS = COURSE.filter((entry) => entry.collection === 'primers');
export const PAGES = entriesIn(files, 'pages');
export const ENTRIES = [...COURSE, ...PAGES];
/** The pages that stand at `/<id>/`: all but the home page. */
export const INNER_PAGES = PAGES.filter(({ id }) => id !== 'home');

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
