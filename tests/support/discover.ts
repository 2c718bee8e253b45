// Reads the pages and figures off a built site, so that a new lesson is tested without being listed.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { SITE_DIR } from '../../scripts/site.ts';
import type { PageFigure } from '../../src/audit/visit.ts';

export interface SiteFigure extends PageFigure {
  /** The path of the page that holds it. */
  path: string;
}

export interface SitePage {
  /** From the site's base, such as `/cases/`. */
  path: string;
  figures: SiteFigure[];
}

const START_TAG = /<[a-z][\w-]*(?:"[^"]*"|'[^']*'|[^'">])*>/g;
/** Copies of lessons made for other hosts. They have tests of their own. */
const TRAVELLING = /^(embed[\\/]|downloads[\\/](?!index\.html))/;
const NOT_MARKUP = /<!--.*?-->|<(script|style)\b.*?<\/\1>/gs;

const pagesByRoot = new Map<string, SitePage[]>();

export function discoverPages(root = SITE_DIR): SitePage[] {
  const pages = pagesByRoot.get(root) ?? readPages(root);
  pagesByRoot.set(root, pages);
  return pages;
}

function readPages(root: string): SitePage[] {
  if (!existsSync(root)) throw new Error(`There is no site in "${root}". Run "npm run build".`);
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html') && !TRAVELLING.test(file))
    .map((file) => {
      const path = `/${file.replaceAll(sep, '/')}`.replace(/\/index\.html$/, '/');
      return { path, figures: figuresIn(readFileSync(join(root, file), 'utf8'), path) };
    })
    .sort((a, b) => a.path.localeCompare(b.path));
}

export function discoverFigures(root = SITE_DIR): SiteFigure[] {
  return discoverPages(root).flatMap((page) => page.figures);
}

export function isCasePage({ path }: SitePage): boolean {
  return /^\/cases\/[^/]+\/$/.test(path);
}

export function isLessonPage({ path }: SitePage): boolean {
  return /^\/(cases|primers)\/[^/]+\/$/.test(path);
}

/** These have an embed, and a still that stands in for them on paper. */
export function isInteractive({ stepped, kind }: SiteFigure): boolean {
  return stepped || kind === 'playground' || kind === 'gdb';
}

function figuresIn(html: string, path: string): SiteFigure[] {
  const figures: SiteFigure[] = [];
  for (const [tag] of html.replace(NOT_MARKUP, '').matchAll(START_TAG)) {
    const id = attribute(tag, 'data-figure');
    if (id) figures.push({ path, id, kind: attribute(tag, 'data-kind'), stepped: false });
    const current = figures.at(-1);
    if (current && /^<unwound-player[\s>]/.test(tag)) current.stepped = true;
  }
  return figures;
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1];
}

/** For behaviour that belongs to a kind of figure, and not to what a lesson puts in it. */
export function oneOfEachKind(figures: SiteFigure[]): SiteFigure[] {
  return [...new Map(figures.map((figure) => [figure.kind, figure])).values()];
}

/** One figure of each kind, on few pages: those with the most kinds are taken first. */
export function pagesWithEachKind(
  wanted: (figure: SiteFigure) => boolean = () => true,
): SitePage[] {
  const kindsOn = ({ figures }: SitePage) => new Set(figures.map(({ kind }) => kind)).size;
  const richestLast = discoverPages().toSorted((a, b) => kindsOn(a) - kindsOn(b));
  const chosen = oneOfEachKind(richestLast.flatMap(({ figures }) => figures.filter(wanted)));
  if (chosen.length === 0) throw new Error('The site has no such figure.');
  return [...Map.groupBy(chosen, ({ path }) => path)].map(([path, figures]) => ({ path, figures }));
}
