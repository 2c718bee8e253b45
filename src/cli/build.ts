import { LOCAL_ORIGIN } from '../site/origin.ts';
import { withBuild, type Settings } from './astro.ts';
import { findProject, PACKED_SITE } from './project.ts';
import { PLACEHOLDER_BASE } from './relocate.ts';

/** For a site that `relocate` can move to any address. Its downloads link to none. */
export const PORTABLE: Settings = {
  BASE_PATH: PLACEHOLDER_BASE,
  SITE_URL: LOCAL_ORIGIN,
  DRAFTS: '',
};

/** A project builds afresh, since its lessons may have changed. Elsewhere it is Unwound's own site. */
export async function withPortableSite<T>(use: (source: string) => T | Promise<T>): Promise<T> {
  const root = findProject();
  return root ? withBuild(root, PORTABLE, use) : use(PACKED_SITE);
}
