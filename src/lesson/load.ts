/** The one loader of a lesson's code, for the site, for `unwound check` and for tests. */
import { posix } from 'node:path';
import type { Figure } from '../components/kit/define/kind.ts';
import { LessonError, raise, type OnFault } from '../components/kit/define/lesson-error.ts';
import type { Scene } from '../components/registry/scene.ts';
import type { Model } from '../model/index.ts';
import type { LessonFolder } from './compile.ts';
import { FIGURES_FILE, type Files, type Module } from './files.ts';

/** Undefined if there is no such file. A failure is blamed on the line of a lesson that raised it. */
export async function loadModule({ modules }: Files, file: string): Promise<Module | undefined> {
  try {
    return await modules[file]?.();
  } catch (error) {
    const { stack = '', message = String(error) } = error as Partial<Error>;
    const [blamed = file] = /content\/(?:cases|primers|pages)\/[\w./-]+\.ts:\d+/.exec(stack) ?? [];
    const advice = / is not defined$/.test(message)
      ? ' Add it to the import, or put it in quotes if it is text.'
      : '';
    throw new LessonError(
      blamed,
      `This file does not load. ${message.replace(/\.?$/, '.')}${advice}`,
    );
  }
}

async function loadModel(files: Files, file: string): Promise<Model | undefined> {
  const module = await loadModule(files, file);
  const model = module?.default as Model | undefined;
  if (!module || model?.build) return model;
  throw new LessonError(file, 'Export a model as the default, such as defineModel({ … }).');
}

export function figureFiles({ modules }: Files, path: string): string[] {
  return Object.keys(modules).filter((file) => file.startsWith(`${path}/figures/`));
}

async function loadTogether(files: Files, file: string): Promise<LessonFolder['figures']> {
  const module = await loadModule(files, file);
  if (!module) return {};
  const all = module.default;
  if (all && typeof all === 'object' && !('compile' in all)) return all as LessonFolder['figures'];
  throw new LessonError(
    file,
    'Export the figures by id, such as export default { stack: stack({ … }) }.',
  );
}

/** Throws at the first file that does not load. Given `onFault`, it reports and omits each. */
export async function loadFolder(
  files: Files,
  path: string,
  onFault: OnFault = raise,
): Promise<LessonFolder> {
  const skip = (fault: LessonError): undefined => void onFault(fault);
  const figures = { ...(await loadTogether(files, `${path}/${FIGURES_FILE}`).catch(skip)) };
  const together = Object.keys(figures);
  for (const file of figureFiles(files, path)) {
    const id = posix.basename(file, '.ts');
    if (together.includes(id))
      onFault(new LessonError(file, `${FIGURES_FILE} has a figure "${id}" too. Keep one.`));
    const module = await loadModule(files, file).catch(skip);
    if (module) figures[id] = module.default as Figure<Scene> | undefined;
  }
  const model = await loadModel(files, `${path}/model.ts`).catch(skip);
  return { path, texts: files.texts, figures, together, model };
}
