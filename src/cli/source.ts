import { readFileSync } from 'node:fs';
// Node 20 has neither of the two functions, so they cannot be imported by name.
import * as modules from 'node:module';

/** Node refuses TypeScript under node_modules, where an installed command's own source lies. */
export function allowInstalledTypeScript(): void {
  // Node warns that stripping types is experimental, which an author can do nothing about.
  process.removeAllListeners('warning');
  modules.registerHooks({
    load(url, context, next) {
      if (!/\/node_modules\/.*\.ts$/.test(url)) return next(url, context);
      const source = modules.stripTypeScriptTypes(readFileSync(new URL(url), 'utf8'));
      return { format: 'module', source, shortCircuit: true };
    },
  });
}
