import { buildSite as buildProject } from '../src/cli/astro.ts';
import { siteDirOf } from '../src/cli/project.ts';
import { PACKAGE_ROOT } from '../src/lesson/package-root.ts';

export const PROJECT_ROOT = PACKAGE_ROOT;
export const SITE_DIR = siteDirOf(PROJECT_ROOT);

export function buildSite(): void {
  buildProject(PROJECT_ROOT);
}
