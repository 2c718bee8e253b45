import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { lessonScriptPath } from '../../bundle/scripts.ts';

/** The site as the build left it. The downloads are made from its pages. */
export interface BuiltSite {
  folder: string;
  /** Ends in a slash. */
  base: string;
  /** The public address of the site's root, if the build was told it. */
  address?: string;
}

/** The path of every page from the site's root, such as `/cases/`. */
export function pagesOf({ folder }: BuiltSite): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => `/${file.replaceAll(sep, '/')}`)
    .filter((file) => file.endsWith('/index.html'))
    .map((file) => file.slice(0, -'index.html'.length))
    .sort();
}

export function fileOf(path: string): string {
  return path.slice(1) + (path.endsWith('/') ? 'index.html' : '');
}

export function readText({ folder }: BuiltSite, path: string): string {
  return readFileSync(join(folder, fileOf(path)), 'utf8');
}

/** The models of these lessons, which must run before the runtime. */
export function modelsFor(site: BuiltSite, slugs: string[]): string {
  const paths = slugs.map(lessonScriptPath).filter((path) => existsSync(join(site.folder, path)));
  return paths.map((path) => readText(site, path)).join('');
}
