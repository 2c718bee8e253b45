// Writes lib/, the part of the package that needs no Astro: the command, the reader and the site.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { build, type Plugin, type RenderedChunk } from 'rolldown';
import { buildSite } from '../src/cli/astro.ts';
import { PORTABLE } from '../src/cli/build.ts';
import { PACKED_SITE } from '../src/cli/project.ts';
import { PROJECT_ROOT } from './site.ts';

/** As deep as src/cli/, since the command finds the package's root from its own file. */
const BUNDLE_DIR = join(PROJECT_ROOT, 'lib/cli');
const PACKAGE_FOLDER = /^.*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;

/** Only the authoring commands are imported lazily. They run from the package's source, on a newer Node. */
const leaveOutAuthoring: Plugin = {
  name: 'leave-out-authoring',
  resolveId(path, importer, { kind }) {
    if (kind !== 'dynamic-import' || !importer) return null;
    const source = resolve(dirname(importer), path);
    return { id: relative(BUNDLE_DIR, source).replaceAll('\\', '/'), external: true };
  },
};

/** tsconfig.lib.json holds the library to Node 20's built-ins, but does not reach the command. */
const refuseGroupBy: Plugin = {
  name: 'refuse-group-by',
  transform(code, file) {
    if (/\b(?:Map|Object)\.groupBy\b/.test(code))
      this.error(`${file} uses groupBy, which Node 20 lacks. Use "group" from d3-array.`);
  },
};

function licencesOf({ moduleIds }: RenderedChunk): string {
  const notices = moduleIds.flatMap((file) => {
    const [folder, name] = PACKAGE_FOLDER.exec(file) ?? [];
    if (!folder) return [];
    return `/*! Includes part of ${name}.\n\n${readFileSync(join(folder, 'LICENSE'), 'utf8')}*/`;
  });
  return [...new Set(notices)].join('\n');
}

rmSync(join(PROJECT_ROOT, 'lib'), { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.lib.json'], {
  cwd: PROJECT_ROOT,
  stdio: 'inherit',
});

await build({
  cwd: PROJECT_ROOT,
  input: ['src/cli/main.ts', 'src/cli/library.ts'],
  // The decoder's build for browsers rests on TextDecoder, which Node has too.
  platform: 'browser',
  external: /^node:/,
  transform: { target: 'node20' },
  plugins: [leaveOutAuthoring, refuseGroupBy],
  output: { dir: BUNDLE_DIR, chunkFileNames: 'reader.js', postBanner: licencesOf },
});

buildSite(PROJECT_ROOT, { ...PORTABLE, OUT_DIR: PACKED_SITE });
