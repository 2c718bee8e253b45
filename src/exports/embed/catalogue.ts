import type { Step } from '../../components/kit/player/scene.ts';
import { plain } from '../../components/kit/words/inline.ts';
import { isEmbeddable, isStepped, type Scene } from '../../components/registry/scene.ts';
import type { Lesson } from '../../lesson/compile.ts';
import { pagePath, type Entry } from '../../lesson/entry.ts';
import { figureIds } from '../../lesson/mdx.ts';

export const EMBED_STYLES_PATH = '/embed/figures.css';
export const EXAM_STYLES_PATH = '/embed/exam.css';

export interface Embed {
  /** What its credit calls the site. */
  siteTitle: string;
  slug: string;
  id: string;
  scene: Scene;
  /** The figure's title and the lesson's, as plain text. */
  title: string;
  lesson: { title: string; path: string; folder: string };
}

/** In the order in which the lesson shows them, and then any that it does not show. */
export function figuresOf(
  entry: Entry,
  { slug, path: folder, scenes }: Lesson,
  site: { title: string },
): Embed[] {
  const lesson = { title: entry.data.title, path: pagePath(entry), folder };
  const siteTitle = entry.borrowed ? 'Unwound' : site.title;
  const ids = new Set([...figureIds(entry.body), ...Object.keys(scenes)]);
  return [...ids].flatMap((id) => {
    const scene = scenes[id];
    if (!scene) return [];
    return { siteTitle, slug, id, scene, lesson, title: `${plain(scene.title)} · ${lesson.title}` };
  });
}

/** The figures that have a page of their own. */
export function embedsOf(entry: Entry, lesson: Lesson, site: { title: string }): Embed[] {
  return figuresOf(entry, lesson, site).filter(({ scene }) => isEmbeddable(scene));
}

/** A frame holds no other figure, so a caption's link to one goes to the lesson's `page`. */
export function leadingTo(page: string, scene: Scene): Scene {
  if (!isStepped(scene)) return scene;
  const led = <Each extends Step>(step: Each): Each => ({
    ...step,
    onward: step.onward && { ...step.onward, href: page + step.onward.href },
  });
  const { views, race } = scene;
  return {
    ...scene,
    views: views.map((view) => ({ ...view, steps: view.steps.map(led) })),
    race: race && { ...race, orders: race.orders.map(led) },
  };
}
