import { lessonScriptPath, RUNTIME_PATH } from '../../bundle/scripts.ts';
import { labScriptPath } from '../../components/gdb/lab-files.ts';
import { renderFigure } from '../../components/registry/render.ts';
import { isEmbeddable } from '../../components/registry/scene.ts';
import { markup } from '../../drawing/html.ts';
import type { FigureParts } from '../../features/share/figure-file.ts';
import { EMBED_STYLES_PATH, EXAM_STYLES_PATH, type Embed } from '../embed/catalogue.ts';

/** A caption's link goes whole, and any other keeps its words. Text is escaped, so none can match. */
function unlinked(figure: string): string {
  return figure
    .replace(/ <a class="caption-link".*?<\/a>/g, '')
    .replace(/<a [^>]*>|<\/a>| data-lab-script="[^"]*"/g, '');
}

/** All that it takes to show a figure away from the site: in a file, or in another site's page. */
export function partsOf({ siteTitle, slug, id, scene, title, lesson }: Embed): FigureParts {
  const { kind } = scene;
  const credit = `${siteTitle}: ${lesson.title}`;
  const line = markup`<p class="credit">${credit}</p>`;
  // A host's page may have a heading, or another lesson's figure, with the plain id.
  const figure = renderFigure(`${slug}--${id}`, scene, undefined, line).markup;
  const labs = [...figure.matchAll(/ data-lab="([^"]+)"/g)].map(([, lab = '']) => lab);
  return {
    slug,
    id,
    kind,
    title,
    credit,
    fillsWindow: isEmbeddable(scene),
    markup: unlinked(figure),
    styles: [EMBED_STYLES_PATH, ...(kind === 'exam' ? [EXAM_STYLES_PATH] : [])],
    scripts: kind === 'playground' ? [lessonScriptPath(slug)] : labs.map(labScriptPath),
    runtime: RUNTIME_PATH,
  };
}
