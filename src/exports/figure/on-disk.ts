/** Finds a figure in a built site's folder, for `unwound save` and the Astro component. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PARTS_FILE, type FigureParts } from '../../features/share/figure-file.ts';

/** The site has no such figure. The message says what it does have. */
export class NoFigureError extends Error {
  override name = 'NoFigureError';
}

function foldersIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort();
}

export function readFrom(site: string, path: string): string {
  return readFileSync(join(site, path), 'utf8');
}

export function partsIn(site: string, slug: string, id: string): FigureParts {
  const pathOf = (lesson: string, figure: string): string =>
    join('embed', lesson, figure, PARTS_FILE);
  const figuresOf = (lesson: string): string[] =>
    foldersIn(join(site, 'embed', lesson)).filter((each) =>
      existsSync(join(site, pathOf(lesson, each))),
    );
  const lessons = foldersIn(join(site, 'embed')).filter((each) => figuresOf(each).length > 0);
  if (lessons.length === 0)
    throw new NoFigureError(
      `"${site}" holds no built figures. Give the folder that a casebook's build writes.`,
    );
  if (!lessons.includes(slug))
    throw new NoFigureError(`There is no lesson "${slug}". There are: ${lessons.join(', ')}.`);
  const figures = figuresOf(slug);
  if (!figures.includes(id))
    throw new NoFigureError(`"${slug}" has no figure "${id}". It has: ${figures.join(', ')}.`);
  return JSON.parse(readFrom(site, pathOf(slug, id)));
}
