/** Loads a lesson's code through Vite, so that saving any of its files reloads the page. */
import type { MDXInstance } from 'astro';
import { files, pages } from 'virtual:lessons';
import type { Term } from '../components/prose/terms.ts';
import { caseOf, type Case } from '../lesson/case.ts';
import { compileLesson, type Lesson } from '../lesson/compile.ts';
import type { Entry } from '../lesson/entry.ts';
import { loadFolder, loadModule } from '../lesson/load.ts';
import { compileTeaching, type Teaching } from '../lesson/teaching.ts';
import { loadTerms } from '../lesson/terms.ts';
import { ENTRIES } from './course.ts';

const compiled = new Map<string, Promise<Lesson>>();

export function lessonOf({ folder }: Entry): Promise<Lesson> {
  const lesson = compiled.get(folder) ?? loadFolder(files, folder).then(compileLesson);
  compiled.set(folder, lesson);
  return lesson;
}

export function allTerms(): Promise<Term[]> {
  const folders = ENTRIES.map(({ folder }) => folder);
  return loadTerms(files, folders);
}

/** An entry's MDX, ready to render: its tags find their figures and terms in `locals`. */
export async function proseOf(entry: Entry, locals: App.Locals): Promise<MDXInstance<object>> {
  const load = pages[`${entry.folder}/index.mdx`];
  if (!load) throw new Error(`${entry.folder} has no index.mdx.`);
  locals.lesson = await lessonOf(entry);
  locals.terms = await allTerms();
  return load();
}

export async function teachingOf(
  entry: Entry<'cases'>,
): Promise<{ theCase: Case; teaching: Teaching }> {
  const theCase = caseOf(files, entry, await lessonOf(entry));
  const notes = await loadModule(files, `${entry.folder}/teach.ts`);
  return { theCase, teaching: compileTeaching(theCase, notes) };
}
