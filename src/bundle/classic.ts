/** A module script runs neither in a sandboxed frame nor from a file, so those get classic ones. */
import { rolldown, type Plugin } from 'rolldown';
import { EXPORTED } from './scripts.ts';

const QUERY = '?classic';

/** A Vite plugin: `import script from './file.ts?classic'` gives that file's bundle as text. */
export function classicScripts(): Plugin {
  return {
    name: 'classic-scripts',
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      await using build = await rolldown({
        input: id.slice(0, -QUERY.length),
        platform: 'browser',
      });
      const { output } = await build.generate({
        format: 'iife',
        name: EXPORTED,
        codeSplitting: false,
        minify: true,
      });
      for (const file of await build.watchFiles) this.addWatchFile(file);
      return `export default ${JSON.stringify(output[0].code)};`;
    },
  };
}
