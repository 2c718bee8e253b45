/** What the site needs of Vite. */
import { join, resolve } from 'node:path';
import type { ViteUserConfig } from 'astro';
import { PACKAGE_ROOT } from '../lesson/package-root.ts';

type VitePlugin = NonNullable<ViteUserConfig['plugins']>[number];

export function serving(modules: Record<string, string>): VitePlugin {
  return {
    name: 'lessons',
    resolveId: (id) => (Object.hasOwn(modules, id) ? `\0${id}` : null),
    load: (id) => (id.startsWith('\0') ? modules[id.slice(1)] : null),
  };
}

/** Astro runs the pages from a bundle in another folder, where they could not find the package. */
export function pinPackageRoot(): VitePlugin {
  const file = join(PACKAGE_ROOT, 'src/lesson/package-root.ts');
  const code = `export const PACKAGE_ROOT = ${JSON.stringify(PACKAGE_ROOT)};`;
  return {
    name: 'pin-package-root',
    load: {
      filter: { id: /package-root\.ts/ },
      handler: (id) => (resolve(id.replace(/\?.*/, '')) === file ? code : null),
    },
  };
}

/** Astro leaves a model to the browser's hot updates, but the pages are drawn from it too. */
export function reloadOnSave(): VitePlugin {
  return {
    name: 'reload-on-save',
    // The watcher's event is too early: Vite still has the old file, and would serve it again.
    hotUpdate({ file, server }) {
      if (this.environment.name !== 'client' || !/\/content\/.*\.ts$/.test(file)) return;
      for (const { hot } of Object.values(server.environments)) hot.send({ type: 'full-reload' });
    },
  };
}
