/** The files that `init` and `new` start from. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { PACKAGE_ROOT } from '../../lesson/package-root.ts';

/** `__NAME__` stands for a value. Alone on its line, with a comma, it stands for some fields. */
const BLANK = /^ *__([A-Z_]+)__,\n|__([A-Z_]+)__/gm;

/** By path within that folder of `templates/`. */
export function templatesIn(name: string): Record<string, string> {
  const folder = join(PACKAGE_ROOT, 'templates', name);
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => statSync(join(folder, file)).isFile())
      .map((file) => [
        file.replaceAll(sep, '/'),
        readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n'),
      ]),
  );
}

/** Values go in as JSON, which both TypeScript and YAML read as plain data. */
export function fill(template: string, values: Record<string, unknown>): string {
  return template.replace(BLANK, (_, fields?: string, value?: string) => {
    const json = JSON.stringify(values[fields ?? value ?? '']);
    if (!fields) return json;
    return json === '{}' ? '' : `${json.slice(1, -1)},\n`;
  });
}
