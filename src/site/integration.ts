/**
 * The Astro integration. Lessons' files reach the site only through its virtual modules, which
 * omit drafts from a build. So no draft is published, and a broken one cannot stop the build.
 */
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import type { AstroConfig, AstroIntegration, InjectedRoute } from 'astro';
import type { z } from 'astro/zod';
import { CHUNKS } from '../bundle/chunks.ts';
import { classicScripts } from '../bundle/classic.ts';
import { parsed } from '../components/kit/define/fields.ts';
import { blaming } from '../components/kit/define/lesson-error.ts';
import { writeDownloads } from '../exports/downloads.ts';
import { pagesOf, readText } from '../exports/offline/built-site.ts';
import { searchIndexOf } from '../features/search/index-site.ts';
import { INDEX_PATH } from '../features/search/passage.ts';
import { filesOnDisk } from '../lesson/disk.ts';
import { publishedFolders } from '../lesson/draft.ts';
import { EVERY_FOLDER } from '../lesson/files.ts';
import { filesIn } from '../lesson/glob.ts';
import { OPTIONS, optionsSchema, type Options } from '../lesson/options.ts';
import { PACKAGE_ROOT } from '../lesson/package-root.ts';
import { promptsIn, unwritten } from '../lesson/prompts.ts';
import { shipmentFor } from '../lesson/shipped.ts';
import { LOCAL_ORIGIN } from './origin.ts';
import { pinPackageRoot, reloadOnSave, serving } from './plugins.ts';
import { virtualModules } from './virtual-modules.ts';

const ROUTES = join(PACKAGE_ROOT, 'src/pages');

export interface Unwound extends AstroIntegration {
  /** `unwound check` reads them here. */
  options: Options;
}

/** A project's file in `public/`, such as its own `icon.svg`, takes the place of ours. */
function routesFor({ publicDir }: AstroConfig): InjectedRoute[] {
  return filesIn(ROUTES, '**/*.{astro,ts}')
    .map((file) => ({
      pattern: `/${file.replace(/(?:\/?index)?\.\w+$/, '')}`,
      entrypoint: join(ROUTES, file),
    }))
    .filter(
      ({ pattern }) => !pattern.includes('.') || !existsSync(new URL(`.${pattern}`, publicDir)),
    );
}

/** `DRAFTS` is "1" for all of them, or some slugs with commas between. */
function draftsToBuild(root: string): string[] {
  const { DRAFTS = '' } = process.env;
  if (DRAFTS === '1') return EVERY_FOLDER;
  const folders = DRAFTS.split(',').map((slug) => `content/cases/${slug}`);
  return folders.filter((folder) => existsSync(join(root, folder, 'index.mdx')));
}

/** Throws if one of them still has a prompt in it. */
function foldersToPublish(root: string): string[] {
  const published = publishedFolders(filesOnDisk(root));
  const cases = published.filter((folder) => folder.startsWith('content/cases/'));
  const faults = unwritten(cases.flatMap((folder) => promptsIn(root, folder)));
  // Without a stack, Astro prints only the faults.
  if (faults.length > 0) throw Object.assign(new Error(faults.join('\n')), { stack: '' });
  return published;
}

export default function unwound(given: z.input<typeof optionsSchema>): Unwound {
  const options = blaming(OPTIONS, () => parsed(optionsSchema, given));
  let final: AstroConfig;
  let isPublic = false;
  return {
    name: 'unwound',
    options,
    hooks: {
      'astro:config:setup'({ command, config, injectRoute, updateConfig, logger }) {
        const root = fileURLToPath(config.root);
        const isBuild = command === 'build';
        const drafts = isBuild ? draftsToBuild(root) : EVERY_FOLDER;
        const folders = [...(isBuild ? foldersToPublish(root) : []), ...drafts];
        const withDrafts = drafts.length > 0;
        if (isBuild && withDrafts) logger.warn('This build may include drafts. Do not publish it.');
        const site = config.site ?? LOCAL_ORIGIN;
        isPublic = site !== LOCAL_ORIGIN;
        const pictureCache = fileURLToPath(new URL('pictures', config.cacheDir));
        const shipment = shipmentFor(root, options);
        const settings = { ...options, withDrafts, isPublic, pictureCache };
        const lessons = serving(virtualModules(folders, shipment, settings));

        for (const route of routesFor(config)) injectRoute(route);
        updateConfig({
          site,
          integrations: config.integrations.some(({ name }) => name === '@astrojs/mdx')
            ? []
            : [mdx()],
          // The default drops the space at a line break beside an inline tag.
          compressHTML: true,
          markdown: { syntaxHighlight: false },
          build: { inlineStylesheets: 'always' },
          devToolbar: { enabled: false },
          vite: {
            ...CHUNKS,
            plugins: [lessons, pinPackageRoot(), reloadOnSave(), classicScripts()],
          },
        });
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
