import {
  mkdirSync,
  mkdtempDisposableSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cruise, type ICruiseResult } from 'dependency-cruiser';
import { PROJECT_ROOT } from '../site.ts';
import { RULES } from './rules.ts';

/** dependency-cruiser misreads `.astro`, so it is given each one's front matter as TypeScript. */
function readable([file, text]: [string, string]): [string, string] {
  return file.endsWith('.astro') ? [`${file}.ts`, text.split(/^---\r?$/m)[1] ?? ''] : [file, text];
}

/** Holds these files, by their paths from the project's root, to the rules. */
export async function cruiseFiles(files: [file: string, text: string][]): Promise<ICruiseResult> {
  using copy = mkdtempDisposableSync(join(tmpdir(), 'unwound-imports-'));
  const manifest = readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8');
  for (const [file, text] of [...files.map(readable), ['package.json', manifest] as const]) {
    mkdirSync(dirname(join(copy.path, file)), { recursive: true });
    writeFileSync(join(copy.path, file), text);
  }
  symlinkSync(join(PROJECT_ROOT, 'node_modules'), join(copy.path, 'node_modules'), 'junction');
  const { output } = await cruise(
    ['src', 'content', 'templates'],
    {
      baseDir: copy.path,
      validate: true,
      ruleSet: { forbidden: RULES.map((rule) => ({ ...rule, severity: 'error' })) },
      doNotFollow: 'node_modules',
      preserveSymlinks: true,
      // Imports of types count too.
      tsPreCompilationDeps: true,
    },
    { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  );
  return output as ICruiseResult;
}
