import { CRASH_FILE } from '../components/kit/define/fields.ts';
import type { Figure } from '../components/kit/define/kind.ts';
import {
  blaming,
  LessonError,
  raise,
  type OnFault,
} from '../components/kit/define/lesson-error.ts';
import { materialsOf, type Sources } from '../components/kit/define/materials.ts';
import { checkBounded, versionsOf } from '../components/kit/verdicts/versions.ts';
import { quoted } from '../components/kit/words/quoted.ts';
import type { Scene } from '../components/registry/scene.ts';
import { tieTo } from '../components/timeline/report.ts';
import type { Model } from '../model/index.ts';
import { FIGURES_FILE } from './files.ts';
import { reportStack } from './report-stack.ts';

/** A lesson's folder, loaded but not yet checked. */
export interface LessonFolder extends Sources {
  figures: Record<string, Figure<Scene> | undefined>;
  /** The ids of those that share `figures.ts`. */
  together?: string[];
}

/** Where in its folder a figure is described, for a message. */
export function whereIs({ together }: LessonFolder, id: string): string {
  return together?.includes(id) ? `${FIGURES_FILE}: ${id}` : `figures/${id}.ts`;
}

export interface Lesson {
  path: string;
  slug: string;
  scenes: Record<string, Scene>;
}

/** Gives playgrounds and timelines the real crash's stack. It runs last, as any figure may hold it. */
function tieToReport(model: Model, scenes: Record<string, Scene>, reportText = ''): void {
  const real = reportStack(model, scenes);
  for (const scene of Object.values(scenes)) {
    if (scene.kind === 'playground')
      scene.data.realStack = real && !real.modelled ? real.summary : null;
    if (scene.kind === 'timeline' && !scene.data.told && real) tieTo(scene, real, reportText);
  }
}

/** Throws at the first fault. Given `onFault`, it reports each and omits broken figures. */
export function compileLesson(folder: LessonFolder, onFault: OnFault = raise): Lesson {
  const { path, figures, model } = folder;
  const scenes: Record<string, Scene> = {};
  const materials = materialsOf(folder);
  function attempt(file: string, work: () => unknown): void {
    try {
      blaming(`${path}/${file}`, work);
    } catch (error) {
      onFault(error as LessonError);
    }
  }
  if (model) attempt('model.ts', () => checkBounded(model, versionsOf(model, figures)));
  for (const [id, figure] of Object.entries(figures)) {
    attempt(whereIs(folder, id), () => {
      if (!figure?.compile)
        throw new Error('Export a figure as the default, such as stack({ … }).');
      scenes[id] = figure.compile(materials);
    });
  }
  if (model)
    attempt('model.ts', () => tieToReport(model, scenes, folder.texts[`${path}/${CRASH_FILE}`]));
  return { path, slug: materials.slug, scenes };
}

export function sceneOf({ path, scenes }: Lesson, id: string): Scene {
  const scene = scenes[id];
  if (scene) return scene;
  const known = quoted(Object.keys(scenes)) || 'none';
  throw new LessonError(
    `${path}/index.mdx`,
    `There is no figure "${id}". The lesson has ${known}.`,
  );
}
