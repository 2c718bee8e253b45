/**
 * The Astro integration. Lessons' files reach the site only through its virtual modules, which
 * omit drafts from a build. So no draft is published, and a broken one cannot stop the build.
 */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig, AstroIntegration, ViteUserConfig } from 'astro';
import { CHUNKS } from '../bundle/chunks.ts';
import { classicScripts } from '../bundle/classic.ts';
import { writeDownloads } from '../exports/downloads.ts';
import { pagesOf, readText } from '../exports/offline/built-site.ts';
import { searchIndexOf } from '../features/search/index-site.ts';
import { INDEX_PATH } from '../features/search/passage.ts';
import { filesOnDisk } from '../lesson/disk.ts';
import { publishedFolders } from '../lesson/draft.ts';
import { EVERY_FOLDER, patternsFor } from '../lesson/files.ts';

type VitePlugin = NonNullable<ViteUserConfig['plugins']>[number];

export interface Options {
  /** `dev` always shows the drafts. */
  buildDrafts: boolean;
  /** Whether Astro's `site` is a public address, to which downloads may link. */
  isPublic: boolean;
}

function glob(patterns: string[], options: object = {}): string {
  const fromRoot = JSON.stringify(patterns.map((pattern) => `/${pattern}`));
  return `Object.fromEntries(Object.entries(import.meta.glob(${fromRoot}, ${JSON.stringify(options)}))
    .map(([file, content]) => [file.slice(1), content]))`;
}

/** The modules that `virtual.d.ts` declares. */
function sources(folders: string[], settings: object): Record<string, string> {
  const { texts, modules } = patternsFor(folders);
  const inEach = (name: string): string[] => folders.map((folder) => `${folder}/${name}`);
  return {
    'virtual:lessons/models': `export default ${glob(inEach('model.ts'), { import: 'default' })};`,
    'virtual:lessons': `
      export const settings = ${JSON.stringify(settings)};
      export const files = {
        texts: ${glob(texts, { eager: true, query: '?raw', import: 'default' })},
        modules: ${glob(modules)},
      };
      export const pages = ${glob(inEach('index.mdx'))};
      export const modelScripts = ${glob(inEach('model.ts'), { query: '?classic', import: 'default' })};`,
  };
}

/** Astro leaves a model to the browser's hot updates, but the pages are drawn from it too. */
function reloadOnSave(): VitePlugin {
  return {
    name: 'reload-on-save',
    // The watcher's event is too early: Vite still has the old file, and would serve it again.
    hotUpdate({ file, server }) {
      if (this.environment.name !== 'client' || !/\/content\/.*\.ts$/.test(file)) return;
      for (const { hot } of Object.values(server.environments)) hot.send({ type: 'full-reload' });
    },
  };
}

export function unwound({ buildDrafts, isPublic }: Options): AstroIntegration {
  let final: AstroConfig;
  return {
    name: 'unwound',
    hooks: {
      'astro:config:setup'({ command, config, updateConfig, logger }) {
        if (buildDrafts) logger.warn('This build includes the drafts. Do not publish it.');
        const withDrafts = command === 'dev' || buildDrafts;
        const folders = withDrafts
          ? EVERY_FOLDER
          : publishedFolders(filesOnDisk(fileURLToPath(config.root)));
        const pictureCache = fileURLToPath(new URL('pictures', config.cacheDir));
        const modules = sources(folders, { withDrafts, isPublic, pictureCache });
        const lessons = {
          name: 'lessons',
          resolveId: (id: string) => (Object.hasOwn(modules, id) ? `\0${id}` : null),
          load: (id: string) => (id.startsWith('\0') ? modules[id.slice(1)] : null),
        };
        updateConfig({ vite: { ...CHUNKS, plugins: [lessons, reloadOnSave(), classicScripts()] } });
      },
      'astro:config:done'({ config }) {
        final = config;
      },
      async 'astro:build:done'({ dir }) {
        const folder = fileURLToPath(dir);
        const base = final.base.replace(/\/?$/, '/');
        const address = isPublic ? new URL(base, final.site).href : undefined;
        const site = { folder, base, address };
        const index = searchIndexOf(pagesOf(site), (path) => readText(site, path));
        await writeFile(join(folder, INDEX_PATH), JSON.stringify(index));
        await writeDownloads(site);
      },
    },
  };
}
