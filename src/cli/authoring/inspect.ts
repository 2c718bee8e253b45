/** Everything that can be learnt about a case without building the site. */
import { existsSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { LessonError } from '../../components/kit/define/lesson-error.ts';
import { checkBounded, versionsOf } from '../../components/kit/verdicts/versions.ts';
import { renderFigure } from '../../components/registry/render.ts';
import { caseOf } from '../../lesson/case.ts';
import { compileLesson, whereIs } from '../../lesson/compile.ts';
import { isDraft, publishedFolders } from '../../lesson/draft.ts';
import { entriesIn, entryAt } from '../../lesson/entry.ts';
import { FIGURES_FILE, foldersNamed, type Files } from '../../lesson/files.ts';
import { figureFiles, loadFolder, loadModule } from '../../lesson/load.ts';
import { mentionIn } from '../../lesson/mention.ts';
import { primersFor } from '../../lesson/paths.ts';
import { promptsIn } from '../../lesson/prompts.ts';
import { proseFaults } from '../../lesson/prose.ts';
import { readLeniently } from '../../lesson/syntax.ts';
import { compileTeaching } from '../../lesson/teaching.ts';
import { loadTerms } from '../../lesson/terms.ts';
import { faultsIn } from '../../model/faults.ts';
import { figureAdvice } from './advice.ts';
import { phoneAdvice, toldAdvice } from './phone.ts';
import { selfWaitFault, verdictLines } from './verdicts.ts';

export interface Inspection {
  draft: boolean;
  verdicts: string[];
  /** What is worth mending, but is no fault. */
  advice: string[];
  /** Each names a file, and the lines in it that still say TODO. */
  prompts: string[];
  faults: string[];
}

export async function inspectCase(root: string, files: Files, slug: string): Promise<Inspection> {
  const path = `content/cases/${slug}`;
  const mdx = files.texts[`${path}/index.mdx`];
  if (mdx === undefined) {
    const fault = `${path}: There is no index.mdx, so the site leaves this folder out. Add one.`;
    return { draft: false, verdicts: [], advice: [], prompts: [], faults: [fault] };
  }
  const faults = new Set<string>();
  const record = ({ message }: Error): undefined => {
    for (const line of faultsIn(message.replaceAll(root + sep, ''))) faults.add(line);
  };
  /** Records a fault and goes on, so that one run lists them all. */
  async function attempt<T>(name: string, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      return record(
        error instanceof LessonError ? error : new LessonError(`${path}/${name}`, error),
      );
    }
  }

  for (const twin of foldersNamed(slug)) {
    if (twin !== path && existsSync(join(root, twin)))
      faults.add(`${path}: ${twin} has the same name. Rename one folder.`);
  }
  const entry = await attempt('index.mdx', () => entryAt(files, path));
  const theCase = entry?.collection === 'cases' ? entry : undefined;
  await attempt('index.mdx', () => {
    const primers = entriesIn(files, 'primers').filter((each) => each.collection === 'primers');
    if (theCase) primersFor(theCase, primers);
  });
  // Other drafts' terms are left out, since a build would not have them.
  const others = publishedFolders(files).filter((folder) => folder !== path);
  const terms = await attempt('terms.ts', () => loadTerms(files, [...others, path]));
  const folder = await loadFolder(files, path, record);
  const { model, figures, together = [] } = folder;
  const ids = [...together, ...figureFiles(files, path).map((file) => basename(file, '.ts'))];
  const isMdx = readLeniently(mdx).faults.length === 0;
  await attempt('index.mdx', () => {
    // Which figures a broken figures.ts holds is unknown, so the prose may name any.
    const isUnknown = `${path}/${FIGURES_FILE}` in files.modules && together.length === 0;
    const found = proseFaults(mdx, { figures: isUnknown ? undefined : ids, terms });
    for (const { line, cause } of found) faults.add(`${path}/index.mdx:${line}: ${cause}`);
    for (const { passage } of isMdx ? (theCase?.data.clues ?? []) : []) {
      if (!passage || mentionIn(entry?.body ?? '', passage)) continue;
      faults.add(
        `${path}/index.mdx: A clue's passage, "${passage}", is not in the prose. Quote the words as they stand.`,
      );
    }
  });

  const searched = await attempt('model.ts', () => {
    if (!model) return undefined;
    const versions = versionsOf(model, figures);
    checkBounded(model, versions);
    const selfWait = selfWaitFault(model);
    if (selfWait) faults.add(`${path}/model.ts: ${selfWait}`);
    const verdicts = versions.flatMap((version) => verdictLines(model, version));
    return { verdicts, advice: phoneAdvice(model, versions).map((line) => `model.ts: ${line}`) };
  });
  // A broken model would only be reported again by each figure that runs it.
  const isModelBroken = !searched && `${path}/model.ts` in files.modules;
  const lesson = isModelBroken ? undefined : compileLesson(folder, record);
  const scenes = Object.entries(lesson?.scenes ?? {});
  const { verdicts = [], advice = [] } = searched ?? {};
  for (const [id, scene] of scenes) {
    await attempt(whereIs(folder, id), () => {
      renderFigure(id, scene);
      for (const line of [...figureAdvice(id, scene), ...toldAdvice(scene)])
        advice.push(`${whereIs(folder, id)}: ${line}`);
    });
    for (const doubt of scene.kind === 'playground' ? scene.doubts : [])
      faults.add(`${path}/${whereIs(folder, id)}: ${doubt}`);
  }
  await attempt('teach.ts', async () => {
    const notes = await loadModule(files, `${path}/teach.ts`);
    if (theCase && isMdx && lesson && scenes.length === ids.length)
      compileTeaching(caseOf(files, theCase, lesson), notes);
  });

  const prompts = promptsIn(root, path);
  return { draft: isDraft(mdx), verdicts, advice, prompts, faults: [...faults] };
}
