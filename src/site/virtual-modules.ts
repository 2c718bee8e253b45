/** The modules that `virtual.d.ts` declares: a project's own files, over those of the package. */
import { readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { patternsFor } from '../lesson/files.ts';
import type { Shipment } from '../lesson/shipped.ts';

const text = JSON.stringify;

/** The project's files come from a glob, so that the dev server sees a new one. */
function glob(patterns: string[], options: object = {}): string {
  if (patterns.length === 0) return '{}';
  const fromRoot = text(patterns.map((pattern) => `/${pattern}`));
  return `Object.fromEntries(Object.entries(import.meta.glob(${fromRoot}, ${text(options)}))
    .map(([file, content]) => [file.slice(1), content]))`;
}

export function virtualModules(
  folders: string[],
  shipment: Shipment,
  settings: object,
): Record<string, string> {
  const own = patternsFor(folders);
  const imports = (files: [string, string][], query = '', then = ''): string =>
    files
      .map(
        ([key, file]) =>
          `${text(key)}: () => import(${text(file.replaceAll(sep, '/') + query)})${then},`,
      )
      .join('');
  /** A loader for each lesson's file of one name. Given a query, it loads the default export. */
  function each(name: string, query?: string): string {
    const shipped = Object.entries({ ...shipment.texts, ...shipment.modules }).filter(([key]) =>
      key.endsWith(`/${name}`),
    );
    const isWhole = query === undefined;
    const patterns = folders.map((folder) => `${folder}/${name}`);
    return `{ ${imports(shipped, query, isWhole ? '' : '.then((all) => all.default)')}
      ...${glob(patterns, isWhole ? {} : { query: query || undefined, import: 'default' })} }`;
  }
  const texts = Object.entries(shipment.texts).map(([key, file]) => [
    key,
    readFileSync(file, 'utf8'),
  ]);
  return {
    'virtual:lessons/models': `export default ${each('model.ts', '')};`,
    'virtual:lessons': `
      export const settings = ${text(settings)};
      export const files = {
        shipped: ${text(shipment.shipped)},
        texts: {
          ...${text(Object.fromEntries(texts))},
          ...${glob(own.texts, { eager: true, query: '?raw', import: 'default' })},
        },
        modules: { ${imports(Object.entries(shipment.modules))} ...${glob(own.modules)} },
      };
      export const pages = ${each('index.mdx')};
      export const modelScripts = ${each('model.ts', '?classic')};`,
  };
}
