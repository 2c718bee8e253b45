/** Lets an installed command run the package's own TypeScript, which Node refuses under node_modules. */
import { readFileSync } from 'node:fs';
import * as modules from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type * as Oxc from 'rolldown/utils';

export function allowInstalledTypeScript(root: string): void {
  const require = modules.createRequire(pathToFileURL(join(root, 'package.json')));
  let oxc: typeof Oxc | undefined;
  modules.registerHooks({
    load(url, context, next) {
      if (!/\/node_modules\/.*\.ts$/.test(url)) return next(url, context);
      oxc ??= require('rolldown/utils') as typeof Oxc;
      const file = fileURLToPath(url);
      const options = { tsconfig: false, typescript: { onlyRemoveTypeImports: true } };
      const { code } = oxc.transformSync(file, readFileSync(file, 'utf8'), options);
      return { format: 'module', source: code, shortCircuit: true };
    },
  });
}
