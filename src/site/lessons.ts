/** Loads a lesson's code through Vite, so that saving any of its files reloads the page. */
import type { MDXInstance } from 'astro';
import { files, pages } from 'virtual:lessons';
import type { Term } from '../components/prose/terms.ts';
import { passageLink } from '../features/search/passage.ts';
import { caseOf, type Case } from '../lesson/case.ts';
import { compileLesson, type Lesson } from '../lesson/compile.ts';
import { pagePath, type Entry } from '../lesson/entry.ts';
import { isOmitted } from '../lesson/files.ts';
import { loadFolder, loadModule } from '../lesson/load.ts';
import { mentionIn } from '../lesson/mention.ts';
import { braceFaults } from '../lesson/prose.ts';
import { readLeniently } from '../lesson/syntax.ts';
import { compileTeaching, type Teaching } from '../lesson/teaching.ts';
import { loadTerms } from '../lesson/terms.ts';
import { refuse } from '../model/faults.ts';
import { ENTRIES, lessonAt } from './course.ts';

const compiled = new Map<string, Promise<Lesson>>();

export function lessonOf({ folder }: Entry): Promise<Lesson> {
  const lesson = compiled.get(folder) ?? loadFolder(files, folder).then(compileLesson);
  compiled.set(folder, lesson);
  return lesson;
}

function mdxOf({ folder }: Entry): Promise<MDXInstance<object>> {
  const load = pages[`${folder}/index.mdx`];
  if (!load) throw new Error(`${folder} has no index.mdx.`);
  return load();
}

/** The path that opens a lesson at these words, or at its top if its prose lacks them. */
export async function passagePath(entry: Entry, phrase = ''): Promise<string> {
  const path = pagePath(entry);
  const mention = phrase && mentionIn(entry.body, phrase);
  if (!mention) return path;
  const anchor = (await mdxOf(entry)).getHeadings()[mention.heading]?.slug ?? '';
  return passageLink({ path, anchor }, [mention.words]);
}

/** A term loses its link if this site lacks that lesson. */
async function withPassage(term: Term): Promise<Term> {
  const entry = ENTRIES.find((each) => pagePath(each) === term.lesson);
  if (entry) return { ...term, lesson: await passagePath(entry, term.term) };
  const isMissing = /^\/(cases|primers)\/./.test(term.lesson ?? '') && !lessonAt(term.lesson ?? '');
  return isMissing ? { ...term, lesson: undefined } : term;
}

let terms: Promise<Term[]> | undefined;

export function allTerms(): Promise<Term[]> {
  const folders = ENTRIES.map(({ folder }) => folder);
  return (terms ??= loadTerms(files, folders).then((all) => Promise.all(all.map(withPassage))));
}

/** An entry's MDX, ready to render: its tags find their figures and terms in `locals`. */
export async function proseOf(entry: Entry, locals: App.Locals): Promise<MDXInstance<object>> {
  const file = `${entry.folder}/index.mdx`;
  const { tree } = readLeniently(files.texts[file] ?? '');
  const braces = tree ? braceFaults(tree) : [];
  refuse(braces.map(({ line, cause }) => `${file}:${line}: ${cause}`));
  locals.lesson = await lessonOf(entry);
  locals.terms = await allTerms();
  locals.hasSketches = entry.collection !== 'notes';
  locals.isOmitted = (path) => isOmitted(files, path);
  return mdxOf(entry);
}

export async function teachingOf(
  entry: Entry<'cases'>,
): Promise<{ theCase: Case; teaching: Teaching }> {
  const theCase = caseOf(files, entry, await lessonOf(entry));
  const notes = await loadModule(files, `${entry.folder}/teach.ts`);
  return { theCase, teaching: compileTeaching(theCase, notes) };
}
